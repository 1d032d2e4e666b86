import { CIPHER_NAMES, type CipherName, type KeyPart } from '@lab/coin';
import { KEY_PARTS, USUAL_CIPHERS } from '@lab/coin/ui';
import * as v from 'valibot';
import type { StateFormat } from '../state/format';
import { openingOf } from '../state/opening';
import { formLike } from '../ui/form';

export const TABS = ['encipher', 'worksheet', 'crack', 'hand'] as const;

/** A part of the key that is left empty is drawn at random, from the seed. */
export const NO_PARTS = Object.fromEntries(KEY_PARTS.map((part) => [part, ''])) as Parts;
const KEY = { cipher: String(USUAL_CIPHERS.worksheet), groups: '', seed: '1' };
/** The example in each direction. */
export const MESSAGES: Record<string, string> = {
  encipher: 'Meet me by the old oak when the clock strikes nine, and bring the map.',
  decipher: 'Phhw ph eb wkh rog rdn zkhq wkh forfn vwulnhv qlqh, dqg eulqj wkh pds.',
};
const MESSAGE = {
  ...KEY,
  cipher: 'caesar',
  direction: 'encipher',
  text: MESSAGES.encipher,
  keepCase: true,
  /** The text of a key file, which stands in for the cipher and its parts. */
  keyFile: '',
};
const WORKSHEET = {
  ...KEY,
  title: '',
  quotations: `A journey of a thousand miles begins with a single step.
The early bird catches the worm, but the second mouse gets the cheese.
Do not count your chickens before they are hatched.`,
  reveal: '3',
  frequencies: false,
  language: 'en',
  paper: 'a4',
  withAnswers: true,
};
const CRACKING = {
  text: 'ZIT LTEKTZ GY UTZZOFU QITQR OL UTZZOFU LZQKZTR, QFR ZIT LTEKTZ GY LZQKZOFU OL ZG WTUOF VOZI LGDTZIOFU LDQSS.',
  hints: '',
  cipher: '',
  language: '',
  /** Whether the spaces part words. */
  kind: '',
};
const BY_HAND = 'DH BXV KMSP PX ZX HMEP, ZX MUXSR. DH BXV KMSP PX ZX HMO, ZX PXZRPCRO.';

type Parts = Record<KeyPart, string>;
export type KeyForm = typeof KEY & Parts;
export type MessageForm = typeof MESSAGE & Parts;
export type WorksheetForm = typeof WORKSHEET & Parts;
export type CrackForm = typeof CRACKING;
/** Letters by the symbols that stand for them. */
export type Letters = Record<string, string>;

/** A cipher that is being solved by hand. It holds no key and no answer. */
export interface HandPuzzle {
  text: string;
  /** The cipher that its key would name. If this is absent, it is told from the text's looks. */
  notation?: CipherName;
  /** A language's code, or nothing if it is not known. */
  language: string;
  /** The letters that its setter gave away. */
  given: Letters;
  /** Tells a right answer from a wrong one, if its setter made the link. */
  checksum?: number;
  /** Absent until the first guess. */
  guesses?: Letters;
  /** The guess at a keyword that takes turns. */
  keyword?: string;
}

export interface Workshop {
  tab: (typeof TABS)[number];
  message: MessageForm;
  worksheet: WorksheetForm;
  cracking: CrackForm;
  /** The letters that the visitor has put right in the cracked text. */
  fixed: Letters;
  hand: HandPuzzle;
}

/** What a link for students opens. */
export interface Handout {
  tab: 'handout';
  title: string;
  puzzles: HandPuzzle[];
  /** The index of the puzzle on show. */
  shown: number;
}

export type CoinState = Workshop | Handout;

/** A stored form lacks the parts of the ciphers that came after it. */
const PARTS = v.object(
  Object.fromEntries(KEY_PARTS.map((part) => [part, v.optional(v.string(), '')])),
) as v.GenericSchema as v.GenericSchema<Parts>;
const LETTERS = v.record(v.string(), v.string());
const HAND_PUZZLE = v.object({
  text: v.string(),
  notation: v.optional(v.picklist(CIPHER_NAMES)),
  language: v.string(),
  given: LETTERS,
  checksum: v.optional(v.number()),
  guesses: v.optional(LETTERS),
  keyword: v.optional(v.string()),
});
const STATE = v.variant('tab', [
  v.object({
    tab: v.literal('handout'),
    title: v.string(),
    puzzles: v.pipe(v.array(HAND_PUZZLE), v.nonEmpty()),
    shown: v.number(),
  }),
  v.object({
    tab: v.picklist(TABS),
    message: v.intersect([formLike(MESSAGE), PARTS]),
    worksheet: v.intersect([formLike(WORKSHEET), PARTS]),
    cracking: formLike(CRACKING),
    fixed: LETTERS,
    hand: HAND_PUZZLE,
  }),
]);

function titleOf(state: CoinState): string {
  if (state.tab === 'handout') return `Solving ${state.title}`;
  const { message, worksheet, cracking, hand } = state;
  const texts = {
    encipher: message.text,
    worksheet: worksheet.title || worksheet.quotations,
    crack: cracking.text,
    hand: hand.text,
  };
  return openingOf(texts[state.tab]);
}

export const coinFormat: StateFormat<CoinState> = {
  version: 1,
  viewFields: ['tab', 'shown'],
  isHandout: ({ tab }) => tab === 'handout',
  example: () => ({
    tab: 'encipher',
    message: { ...MESSAGE, ...NO_PARTS, shift: '3' },
    worksheet: { ...WORKSHEET, ...NO_PARTS },
    cracking: CRACKING,
    fixed: {},
    hand: { text: BY_HAND, language: 'en', given: { P: 't' } },
  }),
  read: (data) => v.parse(STATE, data),
  title: titleOf,
};
