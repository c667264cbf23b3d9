/** What each of the page's calls does. The model loads only when a call needs it. */

import { DomainGrader } from '../grading/domain/domain-grader.js';
import { fitDomain } from '../grading/domain/fit-domain.js';
import { explainInput } from '../grading/explain-input.js';
import { gradeInput } from '../grading/grade-input.js';
import type { Scorer } from '../grading/scorer.js';
import type { Grade } from '../grading/types.js';
import { createScorer } from '../models/create-scorer.js';
import { nextTask } from '../next-task.js';
import type { CallOptions } from '../options.js';
import { loadPack } from '../packs/load-pack.js';
import { Engine } from './engine.js';
import { PassQueue } from './pass-queue.js';
import type { Call, Grading, Setup } from './protocol.js';

export interface Model {
  engine: Engine;
  domains: DomainGrader;
  /** The model as one call sees it. */
  scorer(signal: AbortSignal, background?: boolean): Scorer;
}

export async function loadModel(setup: Setup, options: CallOptions): Promise<Model> {
  const engine = await Engine.load(setup, options);
  const queue = new PassQueue(engine);
  const scorer: Model['scorer'] = (signal, background) =>
    createScorer(engine.manifest, engine.encoder, queue.passes(signal, background));
  const domains = new DomainGrader(scorer(new AbortController().signal, true), nextTask);
  return { engine, scorer, domains };
}

export async function runCall(
  call: Call,
  model: () => Promise<Model>,
  options: CallOptions & { signal: AbortSignal },
): Promise<unknown> {
  const { signal } = options;
  const scorer = async (background?: boolean) => (await model()).scorer(signal, background);
  const inDomain = async ({ input, reviewBelow }: Grading, grade: Grade) =>
    input.domain ? (await model()).domains.adjust(input, grade, reviewBelow) : grade;

  switch (call.method) {
    case 'preload':
      return void (await loadPack(call.setup, options));
    case 'load':
      return { saved: (await model()).engine.saved };
    case 'grade': {
      const { args } = call;
      return inDomain(args, await gradeInput(args.input, () => scorer(args.background), args));
    }
    case 'explain': {
      const explanation = await explainInput(call.args.input, scorer, call.args);
      return { ...explanation, grade: await inDomain(call.args, explanation.grade) };
    }
    case 'fitDomain': {
      const pause = () => nextTask().then(() => signal.throwIfAborted());
      const fitted = await fitDomain(call.args.examples, call.args.grades, pause);
      return { model: (await scorer()).model, ...fitted };
    }
  }
}
