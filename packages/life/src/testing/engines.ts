// Engines on their own, in a memory that a test has chosen.
import type { RandomSource } from '@lab/core';
import type { Engine, Gait } from '../engines/engine';
import { requireEngine } from '../engines/registry';
import { type Pattern, toParsed } from '../pattern/pattern';
import { Workspace } from '../wasm/workspace';

/** The limit is in bytes, and may be one that `Simulation` does not allow. */
export function startEngine(
  pattern: Pattern,
  gait: Gait,
  limit: number = 2 ** 28,
  memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 2 }),
): Engine {
  const parsed = toParsed(pattern);
  return requireEngine(parsed.rule, gait).start(parsed, new Workspace(memory, limit));
}

export function advanceFully(engine: Engine, generations: number | bigint): Engine {
  for (let left = BigInt(generations); left > 0n; ) left -= engine.advance(left, Number.POSITIVE_INFINITY);
  return engine;
}

/** Fills a memory with noise, as another kernel may have left it. */
export function scribbleOver({ buffer }: WebAssembly.Memory, random: RandomSource): void {
  const words = new Uint32Array(buffer);
  const first = 1021;
  for (let at = 0; at < first; at++) words[at] = random.uint32();
  for (let filled = first; filled < words.length; filled *= 2) words.copyWithin(filled, 0, filled);
}
