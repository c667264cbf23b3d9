/** Chooses the code for a pack's architecture. JMD's is fetched only for a JMD pack. */

import { GraderError } from '../grader-error.js';
import type { Manifest } from '../packs/manifest.js';
import { jointDesign } from './joint-design.js';
import type { Design, Ids, Sized } from './network.js';
import { PairEncoder } from './pair-encoder.js';
import { createRoberta } from './roberta.js';

export async function designOf(manifest: Manifest, tokenizer: ArrayBuffer): Promise<Design<Sized>> {
  if (manifest.architecture === 'roberta') {
    const encoder = new PairEncoder(tokenizer, manifest);
    if (manifest.aligner) return jointDesign(manifest, encoder);
    const design: Design<Ids> = {
      encoder: () => encoder,
      createNetwork: (tensors) => createRoberta(manifest.sizes, tensors, manifest.encoding),
    };
    return design;
  }
  const { jmdDesign } = await import('./jmd/jmd-design.js').catch((error: unknown) => {
    throw new GraderError('download-failed', `Could not load the code for JMD: ${error}`);
  });
  return jmdDesign(manifest, tokenizer);
}
