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

function robertaDesign(manifest: RobertaManifest, encoder: PairEncoder): Design<Ids> {
  return {
    encoder: () => encoder,
    createNetwork: (tensors) => createRoberta(manifest.sizes, tensors, manifest.encoding),
  };
}

export async function designOf(manifest: Manifest, tokenizer: ArrayBuffer): Promise<Design<Sized>> {
  if (manifest.architecture === 'jmd') {
    const { jmdDesign } = await import('./jmd/jmd-design.js').catch(notLoaded('JMD'));
    return jmdDesign(manifest, tokenizer);
  }
  const encoder = new PairEncoder(tokenizer, manifest);
  if (!manifest.aligner) return robertaDesign(manifest, encoder);
  const first = jointDesign(manifest, encoder);
  if (!manifest.second) return first;
  const { withSecondReader } = await import('./deberta/second-reader.js').catch(
    notLoaded('DeBERTa'),
  );
  return withSecondReader(first, manifest, manifest.second);
}
