// Functions of four floats at a time.

export function sumLanes(x: v128): f32 {
  const pairs = f32x4.add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** sum + a * b */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** One step of Horner's rule. */
function horner(inner: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(inner, x), f32x4.splat(coefficient));
}

// 1.5 * 2^23. Adding it rounds a float to an integer and leaves that in the low bits of the sum.
const ROUNDER: f32 = 12582912;

/** The nearest integers, for |x| < 2^22. On x86 this is much cheaper than a saturating cast. */
export function roundToInteger(x: v128): v128 {
  return i32x4.sub(f32x4.add(x, f32x4.splat(ROUNDER)), f32x4.splat(ROUNDER));
}

/** 2^x for x <= 0, to a relative 4e-6. It stops at 2^-80, so no slow subnormal follows from it. */
export function exp2(x: v128): v128 {
  const clamped = f32x4.pmax(x, f32x4.splat(-80));
  const rounded = f32x4.add(clamped, f32x4.splat(ROUNDER));
  const fraction = f32x4.sub(clamped, f32x4.sub(rounded, f32x4.splat(ROUNDER)));
  // Taylor's series: ln(2)^n / n!
  let power = horner(f32x4.splat(0.0013333558), fraction, 0.0096181291);
  power = horner(power, fraction, 0.0555041087);
  power = horner(power, fraction, 0.240226507);
  power = horner(power, fraction, 0.6931471806);
  power = horner(power, fraction, 1);
  return i32x4.add(power, i32x4.shl(rounded, 23));
}

/**
 * gelu(x) = max(x, 0) - |x| erfc(|x| / sqrt 2) / 2, where erfc(z) = 1 / p(z)^16 to within 3e-7
 * (Abramowitz and Stegun, 7.1.28). The cap on |x| keeps p^16 finite.
 */
export function gelu(x: v128): v128 {
  const size = f32x4.pmin(f32x4.abs(x), f32x4.splat(8));
  const z = f32x4.mul(size, f32x4.splat(0.7071067812));
  let p = horner(f32x4.splat(0.0000430638), z, 0.0002765672);
  p = horner(p, z, 0.0001520143);
  p = horner(p, z, 0.0092705272);
  p = horner(p, z, 0.0422820123);
  p = horner(p, z, 0.0705230784);
  p = horner(p, z, 1);
  p = f32x4.mul(p, p);
  p = f32x4.mul(p, p);
  p = f32x4.mul(p, p);
  p = f32x4.mul(p, p);
  return f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), f32x4.div(size, f32x4.add(p, p)));
}
