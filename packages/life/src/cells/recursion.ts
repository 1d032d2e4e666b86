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
