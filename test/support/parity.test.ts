import { expect, test } from 'vitest';
import { largestError } from './parity.js';

test('a check of parity fails if its filters leave no pairs', async () => {
  const page: any = { evaluate: async () => ({ used: 'wasm', grades: [] }) };
  const calibration: any = { temperature: 1, bias: [0, 0, 0, 0, 0] };
  await expect(largestError(page, { backend: 'wasm' }, [], calibration)).rejects.toThrow('no pair');
});
