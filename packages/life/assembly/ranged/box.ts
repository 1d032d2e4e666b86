// A box of cells is a vector: its left, its top, and the negatives of its right and bottom, which lie just beyond it.
// The box around two is then their least, and their overlap is their greatest.

export function box(left: i32, top: i32, right: i32, bottom: i32): v128 {
  return i32x4(left, top, -right, -bottom);
}

/** It adds nothing to the box around it and another. */
export function noBox(): v128 {
  return i32x4.splat(1 << 29);
}

export function leftOf(cells: v128): i32 {
  return i32x4.extract_lane(cells, 0);
}

export function topOf(cells: v128): i32 {
  return i32x4.extract_lane(cells, 1);
}

export function rightOf(cells: v128): i32 {
  return -i32x4.extract_lane(cells, 2);
}

export function bottomOf(cells: v128): i32 {
  return -i32x4.extract_lane(cells, 3);
}

export function widthOf(cells: v128): i32 {
  return rightOf(cells) - leftOf(cells);
}

export function heightOf(cells: v128): i32 {
  return bottomOf(cells) - topOf(cells);
}

export function isEmpty(cells: v128): bool {
  return i32x4.bitmask(i32x4.add(cells, v128.shuffle<i64>(cells, cells, 1, 0))) !== 15;
}

export function around(first: v128, second: v128): v128 {
  return i32x4.min_s(first, second);
}

export function overlap(first: v128, second: v128): v128 {
  return i32x4.max_s(first, second);
}

export function contains(outer: v128, inner: v128): bool {
  return i32x4.all_true(i32x4.le_s(outer, inner));
}

export function moved(cells: v128, dx: i32, dy: i32): v128 {
  return i32x4.add(cells, box(dx, dy, dx, dy));
}

export function grown(cells: v128, dx: i32, dy: i32): v128 {
  return i32x4.sub(cells, i32x4(dx, dy, dx, dy));
}
