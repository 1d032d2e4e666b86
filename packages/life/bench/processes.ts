// Timing whole processes.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const LAB: string = fileURLToPath(new URL('../../../apps/cli/dist/lab.js', import.meta.url));
// Extra certificates double Node's start-up, and nothing here opens a connection.
const env: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export interface Timing {
  output: string;
  /** Infinite if it was stopped. */
  seconds: number;
}

/** A program started, and ended with an error. */
export class Refusal extends Error {}

export function timed(command: string, args: string[], mostSeconds?: number): Timing {
  const start = performance.now();
  const timeout = mostSeconds && Math.ceil(1000 * mostSeconds);
  const options = { env, encoding: 'utf8', maxBuffer: 2 ** 28, timeout, killSignal: 'SIGKILL' } as const;
  const { stdout, stderr, status, signal, error } = spawnSync(command, args, options);
  if (signal && timeout) return { output: '', seconds: Number.POSITIVE_INFINITY };
  if (status !== 0) throw error ?? new Refusal(`${command} failed: ${stderr}`);
  return { output: stdout, seconds: (performance.now() - start) / 1000 };
}

export function timedLab(args: string[], mostSeconds?: number): Timing {
  return timed(process.execPath, [LAB, ...args], mostSeconds);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
