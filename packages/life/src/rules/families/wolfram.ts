// Wolfram's one-dimensional rules. Live cells stay and each row is born from the one above, so time runs downwards.
import { bitRule } from '../bit-rule';
import { type RuleFamily, RuleMistake } from '../family';
import { CELL, MOORE, NEIGHBOURHOODS } from '../neighbourhood';
import type { Automaton } from '../parsed-rule';

function read(spelling: string): Automaton {
  const number = Number(spelling.slice(1));
  if (number > 254 || number % 2 === 1) throw new RuleMistake('a Wolfram rule is an even number from 0 to 254');
  const table = new Uint8Array(NEIGHBOURHOODS).map((_, cells) => {
    const above = (cells & CELL.NW ? 4 : 0) + (cells & CELL.N ? 2 : 0) + (cells & CELL.NE ? 1 : 0);
    return cells & CELL.CENTRE ? 1 : (number >> above) & 1;
  });
  return bitRule(`W${number}`, 2, MOORE, table);
}

export const wolfram: RuleFamily = { recognises: (spelling: string): boolean => /^W\d+$/i.test(spelling), read };
