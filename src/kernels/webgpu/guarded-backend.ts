import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu/dist/backend_webgpu.js';
import type { DataType, TensorInfo, backend_util } from '@tensorflow/tfjs-core';
import { GraderError } from '../../grader-error.js';
import { describeError, type Backend } from '../backend.js';

const ERROR_FILTERS = ['validation', 'out-of-memory', 'internal'] as const;
const SMALLEST_BUFFER = 256;

const sizeOf = (shape: number[]) => shape.reduce((product, side) => product * side, 1);

/**
 * tfjs's WebGPU back end, made to report its failures. Left alone, it answers an invalid shader
 * or buffer with whatever its output buffer held before. Here the first error ends the device.
 */
export class GuardedBackend extends WebGPUBackend implements Backend {
  /** Enough rows to occupy a GPU, while the widest tensor stays far below the binding limit. */
  readonly tokensPerPass = 1024;
  failure: GraderError | undefined;
  private readonly waiting = new Set<(failure: GraderError) => void>();
  private verdicts: Promise<unknown> = Promise.resolve();

  constructor(device: GPUDevice) {
    super(device);
    void device.lost.then(({ message }) => this.fail(`the device was lost. ${message}`));
    device.addEventListener('uncapturederror', ({ error }) => this.fail(error.message));
  }

  watch<T>(work: () => T): { result: T; verdict: Promise<void> } {
    if (this.failure) throw this.failure;
    for (const filter of ERROR_FILTERS) this.device.pushErrorScope(filter);
    let result: T;
    try {
      result = work();
    } catch (error) {
      throw this.fail(describeError(error));
    } finally {
      const scopes = ERROR_FILTERS.map(async () => {
        const error = await this.device.popErrorScope().catch((reason: unknown) => reason);
        if (error) this.fail(describeError(error));
      });
      this.verdicts = Promise.all([this.verdicts, ...scopes]).then(() => undefined);
    }
    const verdict = this.verdicts.then(() => {
      if (this.failure) throw this.failure;
    });
    return { result, verdict };
  }

  unlessFailed<T>(pending: Promise<T>): Promise<T> {
    // Not a race with `device.lost`, which would hold every result for as long as the device lives.
    return new Promise<T>((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.waiting.add(reject);
      void pending
        .then(resolve, (error: unknown) => reject(this.fail(describeError(error))))
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** A tensor in a buffer of just its size, for weights. */
  makeResident(values: Int32Array): TensorInfo {
    const info = this.makeTensorInfo([values.length], 'int32');
    this.attachBuffer(info.dataId, values.byteLength, values);
    return info;
  }

  /** Uploads at once. tfjs would hold on to `values` until a kernel first reads them. */
  override write(values: backend_util.BackendValues | undefined, shape: number[], dtype: DataType) {
    const dataId = super.write(undefined as never, shape, dtype);
    if (values) this.attachBuffer(dataId, this.pooledBytes(dataId), values as Float32Array);
    return dataId;
  }

  override uploadToGPU(dataId: object): void {
    if (!this.tensorMap.get(dataId).resource) this.attachBuffer(dataId, this.pooledBytes(dataId));
  }

  override async read(dataId: object): Promise<backend_util.BackendValues> {
    const size = sizeOf(this.tensorMap.get(dataId).shape);
    const values = (await super.read(dataId)) as Float32Array;
    return values.length === size ? values : values.slice(0, size);
  }

  /** tfjs pools freed buffers for ever. With the last tensor, the pool goes too. */
  override disposeData(dataId: object, force?: boolean): boolean {
    const freed = super.disposeData(dataId, force);
    if (this.tensorMap.numDataIds() === 0) this.bufferManager.dispose();
    return freed;
  }

  override dispose(): void {
    this.fail('the back end was shut down.');
    super.dispose();
  }

  /** tfjs reuses a buffer only for the very same size, so its pool would grow with each length. */
  private pooledBytes(dataId: object): number {
    const bytes = sizeOf(this.tensorMap.get(dataId).shape) * 4;
    return Math.max(SMALLEST_BUFFER, 2 ** Math.ceil(Math.log2(bytes)));
  }

  private attachBuffer(dataId: object, bytes: number, values?: Float32Array | Int32Array): void {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    const buffer = this.bufferManager.acquireBuffer(bytes, usage);
    this.tensorMap.get(dataId).resource = buffer;
    // A pooled buffer is safe to write: tfjs frees one only after it has submitted its last use.
    if (values)
      this.queue.writeBuffer(buffer, 0, values.buffer, values.byteOffset, values.byteLength);
  }

  private fail(reason: string): GraderError {
    if (!this.failure) {
      this.failure = new GraderError('backend-failed', `WebGPU failed: ${reason}`.trim());
      for (const reject of this.waiting) reject(this.failure);
      this.device.destroy();
    }
    return this.failure;
  }
}
