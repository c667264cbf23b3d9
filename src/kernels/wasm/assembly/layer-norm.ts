import { addProduct, sumLanes } from './vector-math';

/** x and out: [rows, width]; gain and bias: [width]. */
export function layerNorm(
  out: usize,
  x: usize,
  gain: usize,
  bias: usize,
  rows: usize,
  width: usize,
  epsilon: f32,
): void {
  const bytes = width * 4;
  for (let row: usize = 0; row < rows; row++) {
    let sum = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) sum = f32x4.add(sum, v128.load(x + at));
    const mean = f32x4.splat(sumLanes(sum) / <f32>width);

    let squares = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const centred = f32x4.sub(v128.load(x + at), mean);
      squares = addProduct(squares, centred, centred);
    }
    const factor = f32x4.splat(1 / sqrt<f32>(sumLanes(squares) / <f32>width + epsilon));

    for (let at: usize = 0; at < bytes; at += 16) {
      const normal = f32x4.mul(f32x4.sub(v128.load(x + at), mean), factor);
      v128.store(out + at, addProduct(v128.load(bias + at), normal, v128.load(gain + at)));
    }
    x += bytes;
    out += bytes;
  }
}
