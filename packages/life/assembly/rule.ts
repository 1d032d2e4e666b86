// The kernels know no rule. Each call below is replaced, as the module loads, by the logic gates of the rule in
// use (src/compiler/splice.ts), which finds the calls by their last argument.
declare function gates(
  nw: v128,
  n: v128,
  ne: v128,
  w: v128,
  c: v128,
  e: v128,
  sw: v128,
  s: v128,
  se: v128,
  odd: v128,
  marker: i32,
): v128;

const MARKER: i32 = 0x5ca1ab1e;

/** Whether each of 128 cells is alive next, from its neighbourhood. `odd` is all ones in odd generations. */
export function nextAlive(
  nw: v128,
  n: v128,
  ne: v128,
  w: v128,
  c: v128,
  e: v128,
  sw: v128,
  s: v128,
  se: v128,
  odd: v128,
): v128 {
  return gates(nw, n, ne, w, c, e, sw, s, se, odd, MARKER);
}
