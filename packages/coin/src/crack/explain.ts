import type { Alternative, CrackResult } from './result';

const MAX_WORDS_LENGTH = 2000;
const MAX_UNSURE_SYMBOLS = 30;
const EXCERPT_LENGTH = 100;
/** An alternative that is less likely than this is shown only on request. */
const WORTH_SHOWING = 0.01;

/** One thing to tell a person about a cracked text, such as `Confidence` and `97%`. */
export interface Remark {
  topic: 'words' | 'confidence' | 'unsure' | 'alternative' | 'warning';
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

/** A line's worth of `text`, around the first place where it differs from `other`. */
function excerpt(text: string, other: string): string {
  let difference = 0;
  while (difference < text.length && text[difference] === other[difference]) difference++;
  const start = difference < EXCERPT_LENGTH ? 0 : difference - EXCERPT_LENGTH / 2;
  const end = start + EXCERPT_LENGTH;
  const shown = text.slice(start, end).replace(/\s+/g, ' ');
  return `${start > 0 ? '…' : ''}${shown}${end < text.length ? '…' : ''}`;
}

function listUnsure({ key, unsure }: CrackResult): string {
  const shown = unsure.slice(0, MAX_UNSURE_SYMBOLS);
  const guesses = shown.map((symbol) => `${symbol}=${showCharacter(key.symbols.get(symbol) ?? '')}`);
  return guesses.join(' ') + (shown.length < unsure.length ? ' …' : '');
}

/** Whether an alternative is likely enough, and differs from the plaintext in the part that it holds. */
function isWorthShowing({ plaintext, probability }: Alternative, chosen: string): boolean {
  return probability >= WORTH_SHOWING && !chosen.startsWith(plaintext);
}

/** What to tell a person beside a cracked text: how far to trust it, and what else it might say. */
export function explainCrack(result: CrackResult, { allAlternatives }: { allAlternatives?: boolean } = {}): Remark[] {
  const { plaintext, segmented, confidence, unsure, alternatives, warning } = result;
  const remarks: Remark[] = [];
  if (segmented) {
    const text = segmented.length > MAX_WORDS_LENGTH ? `${segmented.slice(0, MAX_WORDS_LENGTH)}…` : segmented;
    remarks.push({ topic: 'words', label: 'In words', text });
  }
  remarks.push({ topic: 'confidence', label: 'Confidence', text: percent(confidence) });
  if (unsure.length > 0) remarks.push({ topic: 'unsure', label: 'Unsure', text: listUnsure(result) });
  for (const alternative of alternatives) {
    if (!allAlternatives && !isWorthShowing(alternative, plaintext)) continue;
    const label = `Or (${percent(alternative.probability)})`;
    remarks.push({ topic: 'alternative', label, text: excerpt(alternative.plaintext, plaintext) });
  }
  if (warning) remarks.push({ topic: 'warning', label: 'Warning', text: `${warning}.` });
  return remarks;
}
