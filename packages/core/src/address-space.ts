// V8 aborts the whole process if a new thread finds no address space, so under `ulimit -v` the room is counted first.
import { readFileSync } from 'node:fs';

const GIGABYTE: number = 2 ** 30;

/** What a WebAssembly memory reserves on a 64-bit machine, however little of it is used. */
export const WASM_MEMORY_BYTES: number = 10 * GIGABYTE;
/** Room for compiled JavaScript, of which V8 would otherwise reserve 512 MB for each thread. */
export const THREAD_CODE_MEGABYTES = 64;
/** What a thread reserves for its code, its heap, its stack and the C library's arenas. */
export const THREAD_BYTES: number = 0.4 * GIGABYTE;

/** How many more bytes the process may reserve. Only Linux tells, and other systems seldom enforce a limit. */
export function freeAddressSpace(): number {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'latin1'));
    const used = limit && /^VmSize:\s*(\d+) kB/m.exec(readFileSync('/proc/self/status', 'latin1'));
    return limit && used ? Number(limit[1]) - 1024 * Number(used[1]) : Infinity;
  } catch {
    return Infinity;
  }
}
