// A WASM module that does nothing but the matrix product's two instructions, from registers.

import binaryen from 'assemblyscript/binaryen';

const range = (count, text) => Array.from({ length: count }, (_, i) => text(i)).join(' ');

/** The two loads keep the compiler from moving the products out of the loop. */
const step = (offset) => `
  (local.set $w0 (v128.load offset=${offset} (i32.const 0)))
  (local.set $w1 (v128.load offset=${offset + 16} (i32.const 0)))
  ${range(8, (i) => {
    const dot = `(i32x4.dot_i16x8_s (local.get $a${i >> 1}) (local.get $w${i & 1}))`;
    return `(local.set $sum${i} (i32x4.add (local.get $sum${i}) ${dot}))`;
  })}`;

/** Exports `spin(turns)`, which returns how many multiplications and additions it made. */
export function buildCeiling() {
  const module = binaryen.parseText(`(module
    (memory 1)
    (func (export "spin") (param $turns i32) (result i32)
      (local $turn i32) (local $w0 v128) (local $w1 v128)
      ${range(4, (i) => `(local $a${i} v128)`)}
      ${range(8, (i) => `(local $sum${i} v128)`)}
      ${range(4, (i) => `(local.set $a${i} (v128.load (i32.const ${256 + 16 * i})))`)}
      (loop $again
        ${step(0)}
        ${step(32)}
        (local.set $turn (i32.add (local.get $turn) (i32.const 1)))
        (br_if $again (i32.lt_u (local.get $turn) (local.get $turns))))
      ${range(8, (i) => `(v128.store (i32.const ${16 * i}) (local.get $sum${i}))`)}
      (i32.mul (local.get $turns) (i32.const ${2 * 8 * 16}))))`);
  module.setFeatures(binaryen.Features.SIMD128);
  return module.emitBinary();
}
