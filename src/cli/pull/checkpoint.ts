/** Reads a checkpoint of float32 tensors a piece at a time. Its hash has been checked. */

import { closeSync, openSync, readSync } from 'node:fs';

type Header = Record<string, { data_offsets: [number, number] }>;

export class Checkpoint {
  readonly #file: number;
  readonly #header: Header;
  readonly #start: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    const length = Number(this.#read(Buffer.alloc(8), 0).readBigUInt64LE());
    this.#header = JSON.parse(this.#read(Buffer.alloc(length), 8).toString());
    this.#start = 8 + length;
  }

  #read<View extends NodeJS.ArrayBufferView>(into: View, position: number): View {
    readSync(this.#file, into, 0, into.byteLength, position);
    return into;
  }

  /** The tensors, end to end. */
  floats(...names: string[]): Float32Array {
    const places = names.map((name) => this.#header[name]!.data_offsets);
    const all = new Float32Array(places.reduce((sum, [from, to]) => sum + (to - from) / 4, 0));
    let at = 0;
    for (const [from, to] of places) {
      this.#read(all.subarray(at, (at += (to - from) / 4)), this.#start + from);
    }
    return all;
  }

  rows(name: string, rows: Float32Array, width: number): Float32Array {
    const first = this.#start + this.#header[name]!.data_offsets[0];
    const all = new Float32Array(rows.length * width);
    rows.forEach((row, at) => {
      this.#read(all.subarray(at * width, (at + 1) * width), first + row * width * 4);
    });
    return all;
  }

  close(): void {
    closeSync(this.#file);
  }
}
