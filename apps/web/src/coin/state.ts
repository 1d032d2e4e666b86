import { CIPHER_NAMES, type CipherName, type KeyPart } from '@lab/coin';
import { type BoxLine, KEY_PARTS, type Notes, type Offer, USUAL_CIPHERS } from '@lab/coin/ui';
import { randomSeed } from '@lab/core';
import * as v from 'valibot';
import type { StateFormat } from '../state/format';
import { openingOf } from '../state/opening';
import { formLike } from '../ui/form';
import { ownSeedFor } from './seeds';

export const TABS = ['encipher', 'worksheet', 'crack', 'hand'] as const;

/** A part of the key that is left empty is drawn at random, from the seed. */
export const NO_PARTS = Object.fromEntries(KEY_PARTS.map((part) => [part, ''])) as Parts;
const KEY = {
  cipher: String(USUAL_CIPHERS.worksheet),
  groups: '',
  seed: '',
  /** The seed that the work has drawn for itself, which serves while none is typed. */
  ownSeed: '',
  /** Whether the link for students offers hints. */
  givesHints: false,
};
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
  /** The key that was last handed out with its text. It is used from then on, and at most added to. */
  keptKey: '',
  /** The key that was last downloaded or opened. */
  savedKey: '',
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
/** `isSpanish` says whether the alphabet has 27 letters. */
export type MessageForm = typeof MESSAGE & Parts & { isSpanish: boolean };
export type WorksheetForm = typeof WORKSHEET & Parts;
export type CrackForm = typeof CRACKING;
/** Letters by the symbols that stand for them. */
export type Letters = Record<string, string>;

/** A cipher that is being solved by hand. It holds no answer, and no more of the key than a worksheet tells. */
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
  /** What its sheet says of the cipher. */
  instruction?: string;
  /** The few letters that its setter allows as hints. */
  offer?: Offer;
  /** Absent until the first guess. */
  guesses?: Letters;
  /** The guess at a keyword that takes turns. */
  keyword?: string;
  /** If it is worked out as on paper: its working space, and the start of its answer if there are hints. */
  paper?: { tables: BoxLine[][]; opening?: string };
  /** What the student has then written. */
  answer?: string;
}

/** The parts of the Crack tab, and of a puzzle that is solved by hand, which are about one text. */
export type CrackNotes = { hints: string; fixed: Letters };
export type HandNotes = Pick<HandPuzzle, 'given' | 'notation' | 'guesses' | 'keyword'>;

export interface Workshop {
  tab: (typeof TABS)[number];
  message: MessageForm;
  worksheet: WorksheetForm;
  cracking: CrackForm;
  /** The letters that the visitor has put right in the cracked text. */
  fixed: Letters;
  hand: HandPuzzle;
  /** What was known of the last few texts, which comes back with them. */
  cracksAside: Notes<CrackNotes>[];
  handsAside: Notes<HandNotes>[];
}

/** What a link for students opens. */
export interface Handout {
  tab: 'handout';
  title: string;
  puzzles: HandPuzzle[];
  /** The index of the puzzle on show. */
  shown: number;
  givesHints: boolean;
}

export type CoinState = Workshop | Handout;

/** A stored form lacks the parts of the ciphers that came after it. */
const PARTS = v.object(
  Object.fromEntries(KEY_PARTS.map((part) => [part, v.optional(v.string(), '')])),
) as v.GenericSchema as v.GenericSchema<Parts>;
const LETTERS = v.record(v.string(), v.string());
const BOX_LINE = v.object({
  label: v.string(),
  entries: v.array(v.nullable(v.string())),
  isFaint: v.optional(v.boolean()),
});
const HAND_PUZZLE = v.object({
  text: v.string(),
  notation: v.optional(v.picklist(CIPHER_NAMES)),
  language: v.string(),
  given: LETTERS,
  checksum: v.optional(v.number()),
  instruction: v.optional(v.string()),
  offer: v.optional(v.object({ letters: v.optional(LETTERS), keyword: v.optional(v.string()), isTrue: v.boolean() })),
  guesses: v.optional(LETTERS),
  keyword: v.optional(v.string()),
  paper: v.optional(v.object({ tables: v.array(v.array(BOX_LINE)), opening: v.optional(v.string()) })),
  answer: v.optional(v.string()),
});
const STATE = v.variant('tab', [
  v.object({
    tab: v.literal('handout'),
    title: v.string(),
    puzzles: v.pipe(v.array(HAND_PUZZLE), v.nonEmpty()),
    shown: v.number(),
    givesHints: v.boolean(),
  }),
  v.object({
    tab: v.picklist(TABS),
    message: v.intersect([formLike(MESSAGE), PARTS, v.object({ isSpanish: v.optional(v.boolean(), false) })]),
    worksheet: v.intersect([formLike(WORKSHEET), PARTS]),
    cracking: formLike(CRACKING),
    fixed: LETTERS,
    hand: HAND_PUZZLE,
    cracksAside: v.array(v.object({ text: v.string(), kept: v.object({ hints: v.string(), fixed: LETTERS }) })),
    handsAside: v.array(
      v.object({ text: v.string(), kept: v.pick(HAND_PUZZLE, ['given', 'notation', 'guesses', 'keyword']) }),
    ),
  }),
]);

/** In version 1 no teacher had chosen to give hints, an empty seed was 0, and all work began with the seed 1. */
function fromVersion1(data: unknown): unknown {
  const state = data as CoinState;
  if (state.tab === 'handout') return { ...state, givesHints: false };
  const { message, worksheet } = state;
  const seeds = ['', '1'].includes(worksheet.seed.trim())
    ? { seed: '', ownSeed: ownSeedFor(worksheet.quotations, Number(worksheet.seed)) }
    : { ownSeed: String(randomSeed()) };
  return {
    ...state,
    message: { ...MESSAGE, ...message, ownSeed: '0' },
    worksheet: { ...WORKSHEET, ...worksheet, ...seeds },
    cracksAside: [],
    handsAside: [],
  };
}

/** The text that is on show. */
export function textOf(state: CoinState): string {
  if (state.tab === 'handout') return state.puzzles[0].text;
  const { message, worksheet, cracking, hand } = state;
  const texts = {
    encipher: message.text,
    worksheet: worksheet.title || worksheet.quotations,
    crack: cracking.text,
    hand: hand.text,
  };
  return texts[state.tab];
}

export const coinFormat: StateFormat<CoinState> = {
  version: 2,
  viewFields: ['tab', 'shown'],
  isHandout: ({ tab }) => tab === 'handout',
  example: () => ({
    tab: 'encipher',
    message: { ...MESSAGE, ...NO_PARTS, shift: '3', isSpanish: false, ownSeed: String(randomSeed()) },
    worksheet: { ...WORKSHEET, ...NO_PARTS, ownSeed: String(randomSeed()) },
    cracking: CRACKING,
    fixed: {},
    hand: { text: BY_HAND, language: 'en', given: { P: 't' } },
    cracksAside: [],
    handsAside: [],
  }),
  read: (data, version) => v.parse(STATE, version === 1 ? fromVersion1(data) : data),
  title: (state) => (state.tab === 'handout' ? `Solving ${state.title}` : openingOf(textOf(state))),
};
