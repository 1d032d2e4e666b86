import { crc32 } from '@lab/core';

function mixed(quotations: string, seed: number): number {
  return (crc32(new TextEncoder().encode(quotations)) ^ seed) >>> 0;
}

/**
 * The seed that serves while none is typed. A worksheet's also depends on its quotations, so that the answers to one
 * sheet tell nothing of the next.
 */
export function drawnSeedOf({ ownSeed, quotations }: { ownSeed: string; quotations?: string }): number {
  return mixed(quotations ?? '', Number(ownSeed));
}

/** The `ownSeed` under which these quotations get this seed. */
export function ownSeedFor(quotations: string, seed: number): string {
  return String(mixed(quotations, seed));
}
