// Rules that are a table over the 3×3 live cells, however they are spelt.
import { RuleMistake } from './family';
import { ALL_ALIVE, MIRRORED, rearranged, TRANSPOSED } from './neighbourhood';
import { type Automaton, type BitTransition, MAX_STATES } from './parsed-rule';

function backgroundAlternates(table: Uint8Array): boolean {
  return table[0] === 1 && table[ALL_ALIVE] === 0;
}

function isUnchangedBy(table: Uint8Array, places: readonly number[]): boolean {
  return table.every((alive, cells) => alive === table[rearranged(cells, places)]);
}

/** The rule with this table. Its properties are read from the table, not from its name. */
export function bitRule(name: string, states: number, neighbours: number, table: Uint8Array): Automaton<BitTransition> {
  if (states < 2 || states > MAX_STATES) throw new RuleMistake(`a Generations rule has 2 to ${MAX_STATES} states`);
  if (states > 2 && table[0] === 1) throw new RuleMistake('a Generations rule cannot have birth with 0 neighbours');
  return {
    name,
    states,
    range: 1,
    isIsotropic: isUnchangedBy(table, MIRRORED) && isUnchangedBy(table, TRANSPOSED),
    backgroundPeriod: backgroundAlternates(table) ? 2 : 1,
    transition: { kind: 'bits', neighbours, table },
  };
}

/**
 * The tables that step even and odd generations. Under a B0 rule all empty space comes alive, so, as in Golly,
 * a pattern holds the cells that differ from the background, and these tables step those.
 */
export function storedTables({ table }: BitTransition): [even: Uint8Array, odd: Uint8Array] {
  if (table[0] === 0) return [table, table];
  const fromLiveBackground = table.map((_, cells) => table[ALL_ALIVE - cells]);
  if (backgroundAlternates(table)) return [table.map((alive) => 1 - alive), fromLiveBackground];
  const inverted = fromLiveBackground.map((alive) => 1 - alive);
  return [inverted, inverted];
}
