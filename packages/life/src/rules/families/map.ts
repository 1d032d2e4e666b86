// MAP rules spell out a whole table in Base64. With "/n" after it, the rule is a Generations rule of n states.
import { bitRule } from '../bit-rule';
import { type RuleFamily, RuleMistake } from '../family';
import { placesOf } from '../lookup-rule';
import { CELL, HEXAGONAL, MOORE, NEIGHBOURHOODS, VON_NEUMANN } from '../neighbourhood';
import type { Automaton, BitTransition } from '../parsed-rule';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const NEIGHBOURS_BY_LENGTH: Record<number, number> = { 86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN };

/** A slash is a Base64 digit too, so the length tells where the table ends. */
const SPELLING = /^MAP([A-Za-z\d+/]{86}|[A-Za-z\d+/]{22}|[A-Za-z\d+/]{6})(?:==)?(?:\/(\d{1,3}))?$/i;

function read(spelling: string): Automaton<BitTransition> {
  const match = SPELLING.exec(spelling);
  if (!match) throw new RuleMistake('MAP is followed by 86, 22 or 6 characters of Base64');
  const [, digits, count = '2'] = match;
  const states = Number(count);
  const neighbours = NEIGHBOURS_BY_LENGTH[digits.length];
  const places = placesOf(neighbours | CELL.CENTRE);

  // The cells in reading order, taken as a binary number, pick a bit. The first digit's highest bit is bit 0.
  const table = new Uint8Array(NEIGHBOURHOODS).map((_, cells) => {
    const index = places.reduce((number, place) => 2 * number + ((cells >> place) & 1), 0);
    return (BASE64.indexOf(digits[Math.floor(index / 6)]) >> (5 - (index % 6))) & 1;
  });
  // Each length leaves four bits of its last digit spare.
  const lastDigit = BASE64[BASE64.indexOf(digits[digits.length - 1]) & 0b110000];
  return bitRule(`MAP${digits.slice(0, -1)}${lastDigit}${states > 2 ? `/${states}` : ''}`, states, neighbours, table);
}

export const mapFamily: RuleFamily<BitTransition> = {
  recognises: (spelling: string): boolean => spelling.startsWith('MAP') || SPELLING.test(spelling),
  read,
};
