const PAGE = 65_536;
/** A cache line. */
const ALIGNMENT = 64;

const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** A first-fit allocator over a WASM memory. The memory grows when it must, and never shrinks. */
export class Arena {
  /** In address order. A pass has about a hundred, so a list is fast enough. */
  private readonly used: { start: number; end: number }[] = [];

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly base: number,
  ) {}

  /** Growing detaches the old buffer, so take views only after the last `allocate`. */
  get buffer(): ArrayBuffer {
    return this.memory.buffer;
  }

  allocate(bytes: number): number {
    const size = aligned(Math.max(bytes, 1));
    let start = aligned(this.base);
    let place = 0;
    for (const block of this.used) {
      if (block.start - start >= size) break;
      start = block.end;
      place++;
    }
    const missing = start + size - this.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE));
    this.used.splice(place, 0, { start, end: start + size });
    return start;
  }

  free(start: number): void {
    const place = this.used.findIndex((block) => block.start === start);
    if (place < 0) throw new Error(`No block starts at ${start}.`);
    this.used.splice(place, 1);
  }

  /** Lends `work` a block for the length of the call. */
  borrow<T>(bytes: number, work: (start: number) => T): T {
    const start = this.allocate(bytes);
    try {
      return work(start);
    } finally {
      this.free(start);
    }
  }
}
