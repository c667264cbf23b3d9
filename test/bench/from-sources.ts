/** The TypeScript that the benchmark uses in Node. `site.mjs` compiles it. */

export { checkAnswer } from '../../src/grading/check-answer.js';
export { gradeInput } from '../../src/grading/grade.js';
export { readInput } from '../../src/grading/read/read-input.js';
export { decodeHalves } from '../../src/kernels/half-floats.js';
export { startWasm } from '../../src/kernels/wasm/start-wasm.js';
export { createScorer } from '../../src/models/create-scorer.js';
export { designOf } from '../../src/models/design.js';
export { PairEncoder } from '../../src/models/pair-encoder.js';
export { readTensors } from '../../src/packs/safetensors.js';
export { launchOptions } from '../support/browser.js';
