/** Decodes little-endian IEEE half-precision floats. `bytes` is aligned to 2. */
export function decodeHalves(bytes: Uint8Array): Float32Array {
  const halves = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const floats = new Float32Array(halves.length);
  const bits = new Uint32Array(floats.buffer);
  for (let i = 0; i < halves.length; i++) {
    const half = halves[i]!;
    const size = half & 0x7fff;
    if (size < 0x0400) floats[i] = size / 0x100_0000;
    else if (size < 0x7c00) bits[i] = (size << 13) + ((127 - 15) << 23);
    else floats[i] = size === 0x7c00 ? Infinity : NaN;
    bits[i]! |= (half & 0x8000) << 16;
  }
  return floats;
}
