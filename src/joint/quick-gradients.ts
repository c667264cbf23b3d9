/** Two operations whose own gradients tfjs's WASM back end lacks, or computes slowly. */

import * as tf from '@tensorflow/tfjs-core';

/** Only a product with no transposed operand reaches XNNPACK, so the transposes are made first. */
export const product = tf.customGrad((a, b, save) => {
  (save as tf.GradSaveFunc)([a, b] as tf.Tensor[]);
  return {
    value: tf.matMul(a as tf.Tensor, b as tf.Tensor),
    gradFunc: (dy, [left, right]) => [
      tf.matMul(dy, tf.transpose(right!)),
      tf.matMul(tf.transpose(left!), dy),
    ],
  };
}) as (a: tf.Tensor, b: tf.Tensor) => tf.Tensor;

/** Rows of a matrix. `tf.gather`'s gradient needs a kernel that the back end does not have. */
export function takeRows(matrix: tf.Tensor, rows: number[]): tf.Tensor {
  const width = matrix.shape[1]!;
  return tf.customGrad((x) => ({
    value: tf.gather(x as tf.Tensor, tf.tensor1d(rows, 'int32')),
    gradFunc(dy) {
      const [values, sums] = [dy.dataSync(), new Float32Array(matrix.size)];
      rows.forEach((row, at) => {
        for (let i = 0; i < width; i++) sums[row * width + i]! += values[at * width + i]!;
      });
      return tf.tensor(sums, matrix.shape);
    },
  }))(matrix);
}
