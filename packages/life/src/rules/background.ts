import { NEIGHBOURHOODS } from './neighbourhood';
import type { RuleTable } from './rule';

const FULL = NEIGHBOURHOODS - 1;

/** Whether empty space comes alive and dies again in turn, so that odd and even generations step differently. */
export function alternates({ table }: RuleTable): boolean {
  return table[0] === 1 && table[FULL] === 0;
}

/**
 * The tables that step even and odd generations. Under a B0 rule all empty space comes alive, so, as in Golly,
 * a pattern holds the cells that differ from the background, and these tables step those.
 */
export function storedTables(rule: RuleTable): [even: Uint8Array, odd: Uint8Array] {
  const { table } = rule;
  if (table[0] === 0) return [table, table];
  if (alternates(rule)) return [table.map((alive) => 1 - alive), table.map((_, cells) => table[FULL - cells])];
  const inverted = table.map((_, cells) => 1 - table[FULL - cells]);
  return [inverted, inverted];
}
