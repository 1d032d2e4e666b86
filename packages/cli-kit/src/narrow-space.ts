// Under a tight `ulimit -v` not even one WebAssembly memory fits, unless Node checks bounds in code and so reserves no
// guard regions. That can be chosen only when a process starts.
import { once } from 'node:events';
import { freeAddressSpace, THREAD_BYTES, WASM_MEMORY_BYTES } from '@lab/core/node';
import { STOP_SIGNALS } from './interrupt';

const FLAG = '--disable-wasm-trap-handler';

export function needsRestart(): boolean {
  return !process.execArgv.includes(FLAG) && freeAddressSpace() < WASM_MEMORY_BYTES + 3 * THREAD_BYTES;
}

/** Runs the command line again in a process that needs less address space, and ends as that one ends. */
export async function restart(): Promise<void> {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn(process.execPath, [FLAG, ...process.execArgv, ...process.argv.slice(1)], { stdio: 'inherit' });
  // A terminal sends Ctrl-C to both processes, and a second one would stop the command before it has saved.
  const passOn = (signal: NodeJS.Signals): void => void (signal === 'SIGTERM' && child.kill(signal));
  for (const name of STOP_SIGNALS) process.on(name, passOn);
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null];
  for (const name of STOP_SIGNALS) process.off(name, passOn);
  if (signal) process.kill(process.pid, signal);
  else process.exitCode = code ?? undefined;
}
