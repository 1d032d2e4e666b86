/** V8 puts an interned text of this length straight into the old part of its heap. */
const LARGE_OBJECT_BYTES = 1 << 18;

/**
 * Keeps Node from hanging as it ends. It then waits for V8's background compiler, which in turn waits for the main
 * thread if a garbage collection is due, as one often is after WebAssembly has taken memory. A large allocation runs
 * that collection now, and costs next to nothing when none is due.
 */
export function prepareToExit(): void {
  Symbol.for(' '.repeat(LARGE_OBJECT_BYTES));
}
