// A tree may be 4000 levels deep, which is more than the call stack holds of any but the simplest function.

/** A recursive function written as a generator. It calls itself by yielding the call, and is sent back the result. */
export type Recursion<Result> = Generator<Recursion<Result>, Result, Result>;

/** Runs a recursion with a stack of its own. */
export function evaluate<Result>(call: Recursion<Result>): Result {
  const stack = [call];
  let step = call.next();
  for (;;) {
    if (step.done) {
      stack.pop();
      if (stack.length === 0) return step.value;
      step = stack[stack.length - 1].next(step.value);
    } else {
      stack.push(step.value);
      step = step.value.next();
    }
  }
}

/** A plain recursion may go down this many levels. */
const SAFE_DEPTH = 200;

/**
 * Lets a plain recursion that remembers its results serve a tree of any depth. It is called for the high nodes from
 * the bottom up, so that it always finds their children done, and last for the root, whose result is returned.
 */
export function fromTheBottomUp<Result>(
  root: number,
  rootLevel: number,
  childOf: (node: number, quarter: number) => number,
  recursion: (node: number, level: number) => Result,
): Result {
  const rows: Set<number>[] = [new Set([root])];
  for (let level = rootLevel; level > SAFE_DEPTH; level--) {
    const children = new Set<number>();
    for (const node of rows[rows.length - 1]) {
      for (let quarter = 0; quarter < 4; quarter++) children.add(childOf(node, quarter));
    }
    rows.push(children);
  }
  for (let depth = rows.length - 1; depth > 0; depth--) {
    for (const node of rows[depth]) recursion(node, rootLevel - depth);
  }
  return recursion(root, rootLevel);
}
