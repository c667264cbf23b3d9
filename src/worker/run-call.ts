/** What each of the page's calls does. The model loads only when a call needs it. */

import { DomainGrader } from '../grading/domain/domain-grader.js';
import { fitDomain } from '../grading/domain/fit-domain.js';
import { explainInput, gradeInput } from '../grading/grade.js';
import type { Scorer } from '../grading/scorer.js';
import type { GradeInput } from '../grading/types.js';
import { createScorer } from '../models/create-scorer.js';
import type { Tensors } from '../models/network.js';
import { nextTask } from '../next-task.js';
import type { CallOptions } from '../options.js';
import { domainFiles } from '../packs/domain-files.js';
import { loadPack } from '../packs/load-pack.js';
import { modelName, type Manifest } from '../packs/manifest.js';
import { Engine } from './engine.js';
import { PackDomains } from './pack-domains.js';
import { PassQueue } from './pass-queue.js';
import type { Call, Setup } from './protocol.js';

export interface Model {
  engine: Engine;
  trained: DomainGrader;
  packed: PackDomains;
  /** The model as one call sees it. */
  scorer(signal: AbortSignal, background?: boolean, domain?: Tensors): Scorer;
}

export async function loadModel(setup: Setup, options: CallOptions): Promise<Model> {
  const engine = await Engine.load(setup, options);
  const queue = new PassQueue(engine);
  const scorer: Model['scorer'] = (signal, background, domain) =>
    createScorer(engine.manifest, engine.design.encoder(domain), queue.passes(signal, background));
  const shared = scorer(new AbortController().signal, true);
  const gradeExample = (input: GradeInput) => gradeInput(input, async () => shared);
  const trained = new DomainGrader(shared, gradeExample, nextTask);
  return { engine, scorer, trained, packed: new PackDomains(engine.manifest, setup.manifestUrl) };
}

export async function runCall(
  call: Call,
  model: () => Promise<Model>,
  options: CallOptions & { signal: AbortSignal },
): Promise<unknown> {
  const { signal } = options;
  /** A domain's name is checked even where the rules settle the answer, and its file is not needed. */
  async function scorerFor({ domain }: GradeInput, background?: boolean) {
    const named = typeof domain === 'string' ? (await model()).packed.find(domain) : undefined;
    return async () => (await model()).scorer(signal, background, await named?.join(options));
  }
  const domains = async () => (await model()).trained;
  const onProgress = (done: number) => options.onProgress?.({ phase: 'grade', done, total: 1 });

  switch (call.method) {
    case 'preload': {
      const alsoStore = (manifest: Manifest) => domainFiles(manifest, call.args.domains);
      return void (await loadPack(call.setup, { ...options, alsoStore }));
    }
    case 'load': {
      const { manifest, saved } = (await model()).engine;
      return { manifest, saved };
    }
    case 'grade': {
      const { args } = call;
      const scorer = await scorerFor(args.input, args.background);
      return gradeInput(args.input, scorer, {
        ...args,
        domains,
        ...(!args.background && { onProgress }),
      });
    }
    case 'explain': {
      const scorer = await scorerFor(call.args.input);
      return explainInput(call.args.input, scorer, { ...call.args, domains, onProgress });
    }
    case 'fitDomain': {
      const pause = () => nextTask().then(() => signal.throwIfAborted());
      const fitted = await fitDomain(call.args.examples, call.args.grades, pause, (done, total) =>
        options.onProgress?.({ phase: 'train', done, total }),
      );
      return { model: modelName((await model()).engine.manifest), ...fitted };
    }
  }
}
