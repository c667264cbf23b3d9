/** Chooses the code for a pack's architecture. JMD's and DeBERTa's are fetched only when needed. */

import { GraderError } from '../grader-error.js';
import type { Manifest, RobertaManifest } from '../packs/manifest.js';
import { jointDesign } from './joint-design.js';
import type { Design, Ids, Sized } from './network.js';
import { PairEncoder } from './pair-encoder.js';
import { createRoberta } from './roberta.js';

const notLoaded = (name: string) => (error: unknown) => {
  throw new GraderError('download-failed', `Could not load the code for ${name}: ${error}`);
};

function robertaDesign(manifest: RobertaManifest, tokenizer: ArrayBuffer): Design<Sized> {
  const encoder = new PairEncoder(tokenizer, manifest);
  if (manifest.aligner) return jointDesign(manifest, encoder);
  const design: Design<Ids> = {
    encoder: () => encoder,
    createNetwork: (tensors) => createRoberta(manifest.sizes, tensors, manifest.encoding),
  };
  return design;
}

export async function designOf(manifest: Manifest, tokenizer: ArrayBuffer): Promise<Design<Sized>> {
  if (manifest.architecture === 'jmd') {
    const { jmdDesign } = await import('./jmd/jmd-design.js').catch(notLoaded('JMD'));
    return jmdDesign(manifest, tokenizer);
  }
  const first = robertaDesign(manifest, tokenizer);
  if (!manifest.second) return first;
  const { withSecondReader } = await import('./deberta/second-reader.js').catch(
    notLoaded('DeBERTa'),
  );
  return withSecondReader(first, manifest, manifest.second);
}
