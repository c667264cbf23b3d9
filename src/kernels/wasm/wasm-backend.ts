import {
  KernelBackend,
  type DataType,
  type TensorInfo,
  type backend_util,
} from '@tensorflow/tfjs-core';
import type { Backend } from '../backend.js';
import { Arena } from './arena.js';

/** The exports of assembly/index.ts, which documents their arguments. */
export interface WasmExports {
  memory: WebAssembly.Memory;
  heapBase(): number;
  matrixBytes(outputs: number, inputs: number): number;
  attentionScratchBytes(keys: number, headSize: number): number;
  prepareMatrix(...args: number[]): void;
  linear(...args: number[]): void;
  layerNorm(...args: number[]): void;
  pooledLstm(...args: number[]): void;
  attend(...args: number[]): void;
}

interface Block {
  start: number;
  length: number;
  dtype: DataType;
  references: number;
}

/** A tfjs back end whose tensors lie in the kernels' own memory, so no kernel copies its input. */
export class WasmBackend extends KernelBackend implements Backend {
  /** One band of the matrix product: more would take more memory and save no work. */
  readonly tokensPerPass = 128;
  readonly arena: Arena;
  private readonly blocks = new Map<object, Block>();

  /** @param onStep Called before each kernel, since a whole pass holds the thread. */
  constructor(
    readonly wasm: WasmExports,
    private readonly onStep?: () => void,
  ) {
    super();
    this.arena = new Arena(wasm.memory, wasm.heapBase());
  }

  /** A tensor whose values are yet to be written. */
  makeOutput(shape: number[], dtype: DataType = 'float32'): TensorInfo {
    this.onStep?.();
    const length = shape.reduce((product, side) => product * side, 1);
    const dataId = {};
    const start = this.arena.allocate(length * 4);
    this.blocks.set(dataId, { start, length, dtype, references: 1 });
    return { dataId, shape, dtype };
  }

  addressOf({ dataId }: TensorInfo): number {
    return this.blocks.get(dataId)!.start;
  }

  /** Valid until the next allocation. */
  view(dataId: object): Float32Array | Int32Array {
    const { start, length, dtype } = this.blocks.get(dataId)!;
    return new (dtype === 'int32' ? Int32Array : Float32Array)(this.arena.buffer, start, length);
  }

  // A kernel here fails by throwing, so there is nothing to wait for.
  watch<T>(work: () => T) {
    return { result: work(), verdict: Promise.resolve() };
  }

  unlessFailed<T>(pending: Promise<T>): Promise<T> {
    return pending;
  }

  override write(values: backend_util.BackendValues, shape: number[], dtype: DataType): object {
    const { dataId } = this.makeOutput(shape, dtype);
    this.view(dataId).set(values as Float32Array | Int32Array);
    return dataId;
  }

  override readSync(dataId: object): Float32Array | Int32Array {
    return this.view(dataId).slice();
  }

  override read(dataId: object): Promise<Float32Array | Int32Array> {
    return Promise.resolve(this.readSync(dataId));
  }

  override incRef(dataId: object): void {
    this.blocks.get(dataId)!.references++;
  }

  override refCount(dataId: object): number {
    return this.blocks.get(dataId)?.references ?? 0;
  }

  override disposeData(dataId: object, force = false): boolean {
    const block = this.blocks.get(dataId);
    if (!block) return true;
    if (--block.references > 0 && !force) return false;
    this.arena.free(block.start);
    return this.blocks.delete(dataId);
  }

  override numDataIds(): number {
    return this.blocks.size;
  }

  override memory() {
    return { unreliable: false, arenaBytes: this.arena.buffer.byteLength };
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override dispose(): void {
    for (const dataId of this.blocks.keys()) this.disposeData(dataId, true);
  }
}
