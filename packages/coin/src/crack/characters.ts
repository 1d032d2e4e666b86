// The characters that a symbol may stand for. The search handles them by their index in `CHARACTERS`.
import { UNKNOWN_CHARACTER } from '../cipher/key';
import { CLASS_COUNT } from '../model/letter-model';
import { CLASS_OF_CODE, fold } from '../model/tokens';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const ACCENTED = 'éèçäæœ';
const RARE_MARKS = '*_/&[]#@+=';

/** Within each class of the letter models, the commoner characters come first. */
export const CHARACTERS: string = `${LOWER}${LOWER.toUpperCase()}${ACCENTED} \n\r.?!,;:'1029853476"-”()—$%${RARE_MARKS}${UNKNOWN_CHARACTER}`;
export const LETTER_COUNT: number = 26;
/** The only character that several symbols may share. */
export const UNKNOWN: number = CHARACTERS.length - 1;

export const FOLDED: Uint8Array = Uint8Array.from(CHARACTERS, (character) => fold(character).charCodeAt(0));
export const CLASS_OF: Uint8Array = FOLDED.map((code) => CLASS_OF_CODE[code]);

/** The characters of each class. */
export const MEMBERS: number[][] = Array.from({ length: CLASS_COUNT }, (_, wanted) =>
  [...CLASS_OF.keys()].filter((character) => CLASS_OF[character] === wanted),
);

export function isCapital(character: number): boolean {
  return character >= LETTER_COUNT && character < 2 * LETTER_COUNT;
}

/** Whether the models cannot tell a character from others: digits, accents and rare marks. */
export function isArbitrary(character: number): boolean {
  return `0123456789${ACCENTED}${RARE_MARKS}${UNKNOWN_CHARACTER}`.includes(CHARACTERS[character]);
}

function costTable(costs: [characters: string, nats: number][]): Float64Array {
  return Float64Array.from(CHARACTERS, (character) => costs.find(([some]) => some.includes(character))?.[1] ?? 0);
}

const LOST_IN_FOLDING: [string, number][] = [
  // Beside its full stops, the model's text has 1.35 and 2.7 times as many of these as its speeches since 1970.
  [',', 0.3],
  [';', 1],
  ['\n', 2.5],
  ['\r', 5],
  ['é', 6],
  [ACCENTED, 7.5],
  ['1', 1.8],
  ['029', 2.1],
  ['853476', 2.5],
  ['”—', 1.5],
  [`${RARE_MARKS}${UNKNOWN_CHARACTER}`, 2],
];

/** What each use of a character costs, in nats, on top of its folded form. Capitals are charged by their place. */
export const COST_BEYOND_FOLDED: Float64Array = costTable(LOST_IN_FOLDING);

/** What each use of a character costs, in nats, on top of its class. */
export const COST_BEYOND_CLASS: Float64Array = costTable([
  [`$%${RARE_MARKS}${UNKNOWN_CHARACTER}`, 5],
  ['()”—', 3.5],
  [LOWER.toUpperCase(), 4],
  ['?!;:', 2.3],
  ['"-', 0.8],
  ...LOST_IN_FOLDING,
]);

/** The index of a character, or of the nearest thing to it. */
export function characterIndex(character: string): number {
  const exact = CHARACTERS.indexOf(character);
  if (exact >= 0) return exact;
  const folded = fold(character)[0];
  return folded === undefined || folded === '*' ? UNKNOWN : CHARACTERS.indexOf(folded);
}
