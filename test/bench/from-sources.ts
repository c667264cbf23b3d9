/** The TypeScript that the benchmark uses in Node. `site.mjs` compiles it. */

export { checkAnswer } from '../../src/grading/check-answer.js';
export { decodeHalves } from '../../src/kernels/half-floats.js';
export { PairEncoder } from '../../src/models/pair-encoder.js';
export { readTensors } from '../../src/packs/safetensors.js';
export { launchOptions } from '../support/browser.js';
