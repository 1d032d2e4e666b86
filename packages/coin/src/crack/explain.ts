import { flag, optionsParser } from '@lab/core/options';
import { describeSettings } from '../keys/settings';
import { cipherNamed } from '../keys/table';
import { stepFor } from '../layers/peel';
import type { Solution } from './result';

const MAX_WORDS_LENGTH = 2000;
const MAX_UNSURE_SYMBOLS = 30;
const EXCERPT_LENGTH = 100;
/** An alternative that is less likely than this is shown only on request. */
const WORTH_SHOWING = 0.01;

const parseOptions = optionsParser<{ allAlternatives?: boolean }>({ allAlternatives: flag });

/** One thing to tell a person about a cracked text, such as `Confidence` and `97%`. */
export interface Remark {
  topic: 'step' | 'words' | 'confidence' | 'unsure' | 'alternative' | 'warning';
  label: string;
  text: string;
}

/** A character as a list shows it. A blank or a control is put in quotes and escaped, so that it can be seen. */
export function showCharacter(character: string): string {
  return /[\s\p{C}]/u.test(character) ? JSON.stringify(character) : character;
}

/** Rounds down, so that only certainty reads as 100%. */
function percent(share: number): string {
  return share < 0.01 ? '<1%' : `${Math.floor(share * 100)}%`;
}

/** A text as a remark shows it, in which one blank looks like another and none can be seen at either end. */
function asShown(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A line's worth of `text`, around the first place where it differs from `other`. */
function excerpt(text: string, other: string): string {
  let difference = 0;
  while (difference < text.length && text[difference] === other[difference]) difference++;
  const start = difference < EXCERPT_LENGTH ? 0 : difference - EXCERPT_LENGTH / 2;
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

function listUnsure({ key, unsure }: Solution): string {
  const shown = unsure.slice(0, MAX_UNSURE_SYMBOLS);
  const { partsOf, partsAre } = cipherNamed(key.cipher);
  const parts = partsOf(key);
  const guesses = shown.map((name) => `${name}=${showCharacter(parts.get(name) ?? '')}`);
  return [...guesses, shown.length < unsure.length && '…', partsAre].filter(Boolean).join(' ');
}

/**
 * The alternatives as they are shown, likeliest first. Those that look the same count as one, and one that looks like
 * the chosen reading is left out.
 */
function visibleAlternatives({ plaintext, alternatives }: Solution): [text: string, probability: number][] {
  const probabilities = new Map<string, number>();
  for (const { plaintext: other, probability } of alternatives) {
    // An alternative holds only the start of a long text.
    const chosen = asShown(plaintext.slice(0, other.length));
    if (asShown(other) === chosen) continue;
    const text = excerpt(asShown(other), chosen);
    probabilities.set(text, (probabilities.get(text) ?? 0) + probability);
  }
  return [...probabilities].sort((a, b) => b[1] - a[1]);
}

/** Whether a result's own cipher and key are only part of the story, which its steps tell. */
export function isLayered({ chain, key }: Solution): boolean {
  return chain !== undefined && (chain.layers.length > 1 || chain.layers[0].cipher !== key.cipher);
}

/** Whether a result's steps say more than its cipher and settings do. */
function hasMoreToTell(result: Solution): boolean {
  const [step] = result.steps ?? [];
  return (
    isLayered(result) ||
    (step !== undefined &&
      (step.cipher !== result.cipher || (step.keyword !== undefined && step.key !== stepFor(result).key)))
  );
}

/** A result's cipher in a few words. */
export function describeCipher(result: Solution): string {
  if (isLayered(result)) return result.steps.map(({ cipher }) => cipher).join(' over ');
  const hasOwnAlphabet = result.steps[0]?.key.endsWith('Ñ') && result.inner;
  return describeSettings(result) + (hasOwnAlphabet ? ', with Ñ' : '');
}

/** What to tell a person beside a cracked text: how far to trust it, and what else it might say. */
export function explainCrack(result: Solution, options: { allAlternatives?: boolean } = {}): Remark[] {
  const { allAlternatives } = parseOptions(options);
  const { segmented, confidence, unsure, warning, steps } = result;
  const remarks: Remark[] = [];
  for (const [at, { explanation, key }] of hasMoreToTell(result) ? steps.entries() : []) {
    remarks.push({ topic: 'step', label: `Step ${at + 1}`, text: key ? `${explanation} Key: ${key}` : explanation });
  }
  if (segmented) {
    const text = segmented.length > MAX_WORDS_LENGTH ? `${segmented.slice(0, MAX_WORDS_LENGTH)}…` : segmented;
    remarks.push({ topic: 'words', label: 'In words', text });
  }
  remarks.push({ topic: 'confidence', label: 'Confidence', text: percent(confidence) });
  if (unsure.length > 0) remarks.push({ topic: 'unsure', label: 'Unsure', text: listUnsure(result) });
  for (const [text, probability] of visibleAlternatives(result)) {
    if (!allAlternatives && probability < WORTH_SHOWING) continue;
    remarks.push({ topic: 'alternative', label: `Or (${percent(probability)})`, text });
  }
  if (warning) remarks.push({ topic: 'warning', label: 'Warning', text: `${warning}.` });
  return remarks;
}
