/** Trains a JMD pack's generic scorer together with a new scorer for each domain. */

import * as tf from '@tensorflow/tfjs-core';
import { allowedLabels } from '../grading/labels.js';
import type { DomainExample } from '../grading/domain/trained-domain.js';
import { softmax } from '../grading/softmax.js';
import { Alignment } from '../models/jmd/jmd-alignment.js';
import { jmdReader } from '../models/jmd/jmd-design.js';
import { readScorer, readWords, type ScorerWeights } from '../models/jmd/jmd-weights.js';
import type { Ids } from '../models/network.js';
import type { Pack } from '../packs/load-pack.js';
import type { JmdManifest } from '../packs/manifest.js';
import { readTensors } from '../packs/safetensors.js';
import { schedule } from './schedule.js';
import { TrainableScorer } from './trainable-scorer.js';
import type { JointPack, JointPlan } from './types.js';

/** About the paper's 50 words. */
const MAX_TOKENS = 64;
/** Added to the score of a label that an example's mark rules out. */
const RULED_OUT = -1e4;

export type JmdPack = Pack & { manifest: JmdManifest };

export interface Fitted extends Pick<JointPack, 'losses'> {
  generic: ScorerWeights;
  domains: [name: string, weights: ScorerWeights][];
}

interface Row {
  reference: Ids;
  answer: Ids;
  /** The calibrated scores of the word alignment, which is not trained. */
  fixed: number[];
  mask: number[];
}

function rowReader({ manifest, tokenizer }: JmdPack, alignment: Alignment) {
  const { read } = jmdReader(manifest, tokenizer);
  const { temperature, bias } = manifest.calibration;
  return ({ question = '', reference = [], answer, label }: DomainExample): Row => {
    const credited = [reference].flat().filter((it) => typeof it === 'string' || it.credit !== 0);
    const rows = credited.map((it) => {
      const whole = read(question, typeof it === 'string' ? it : it.text, answer ?? '');
      const texts = {
        question: whole.question,
        reference: whole.reference.slice(0, MAX_TOKENS),
        answer: whole.answer.slice(0, MAX_TOKENS),
      };
      const scores = alignment.scores(texts);
      const fixed = bias.map((it, k) => it + scores[k]! / temperature);
      return { ...texts, fixed, mask: allowedLabels(label).map((it) => (it ? 0 : RULED_OUT)) };
    });
    // Of several references, the one that the answer comes nearest is likeliest to decide its grade.
    return rows.reduce((a, b) => (softmax(b.fixed)[0]! > softmax(a.fixed)[0]! ? b : a));
  };
}

/** One step of Adam on softmax(generic + domain). Returns the mean loss. */
function step(generic: TrainableScorer, own: TrainableScorer, rows: Row[], temperature: number) {
  const lossOf = () => {
    const fixed = tf.tensor(rows.map((it) => it.fixed));
    const scores = tf.addN([fixed, tf.div(generic.scores(rows), temperature), own.scores(rows)]);
    const allowed = tf.add(scores, tf.tensor(rows.map((it) => it.mask)));
    return tf.mean<tf.Scalar>(tf.sub(tf.logSumExp(scores, 1), tf.logSumExp(allowed, 1)));
  };
  return tf.tidy(() => {
    const { value, grads } = tf.variableGrads(lossOf, [...generic.variables, ...own.variables]);
    generic.learn(grads);
    own.learn(grads);
    return value.arraySync();
  });
}

/** @param pause Awaited before each batch and at the end. It may throw, to cancel. */
export async function fitJoint(
  pack: JmdPack,
  plan: JointPlan,
  pause: (done: number, total: number) => Promise<unknown>,
): Promise<Fitted> {
  const { sizes, calibration } = pack.manifest;
  const tensors = readTensors(pack.shards);
  const vectorOf = readWords(tensors, sizes);
  const readRow = rowReader(pack, new Alignment(tensors, vectorOf, sizes.width));
  const steps = schedule(
    plan.protocol,
    plan.domains.map(([, it]) => it.length),
    plan.epochs,
  );
  const rows: Row[][] = [];
  for (const [, examples] of plan.domains) {
    await pause(0, steps.length);
    rows.push(examples.map(readRow));
  }

  const start = readScorer(tensors, sizes);
  // A domain starts with the generic LSTM and a dense layer of zeros, so it adds nothing at first.
  const dense = { weight: start.dense.weight.map(() => 0), bias: start.dense.bias.map(() => 0) };
  const scorerOf = (weights: ScorerWeights, shown: Row[]) =>
    new TrainableScorer(
      weights,
      shown.flatMap((it) => [...it.reference, ...it.answer]),
      vectorOf,
      sizes,
    );
  const generic = scorerOf(start, rows.flat());
  const scorers = rows.map((own) => scorerOf({ ...start, changes: new Map(), dense }, own));
  const losses = rows.map(() => new Array<number>(plan.epochs).fill(0));
  try {
    for (const [done, { domain, epoch, rows: places }] of steps.entries()) {
      await pause(done, steps.length);
      const batch = places.map((at) => rows[domain]![at]!);
      const loss = step(generic, scorers[domain]!, batch, calibration.temperature);
      losses[domain]![epoch]! += (loss * batch.length) / rows[domain]!.length;
    }
    await pause(steps.length, steps.length);
    return {
      generic: generic.weights(),
      domains: plan.domains.map(([name], at) => [name, scorers[at]!.weights()]),
      losses: Object.fromEntries(plan.domains.map(([name], at) => [name, losses[at]!])),
    };
  } finally {
    for (const scorer of [generic, ...scorers]) scorer.dispose();
  }
}
