import { note } from '@lab/cli-kit';
import type { Key } from '@lab/coin';
import type { Finding } from './attack';
import { showCharacter } from './outputs';

const SHOWN_LENGTH = 100;
/** Alternatives less likely than this are left to the JSON, unless they were asked for. */
const WORTH_SHOWING = 0.01;

/** JSON leaves these controls as they are, and a terminal would obey them. */
function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

function keyObject({ symbols }: Key): Record<string, string> {
  return Object.fromEntries(symbols);
}

/** One line of JSON, whose `plaintext` is streamed. */
export async function* jsonReport(
  plaintext: AsyncIterable<string> | Iterable<string>,
  { key, kind, segmented, confidence, unsure, warning, alternatives = [] }: Finding,
  line?: number,
): AsyncGenerator<string> {
  yield '{"plaintext":"';
  for await (const piece of plaintext) yield toJson(piece).slice(1, -1);
  const rest = {
    segmented,
    key: keyObject(key),
    confidence: confidence ?? null,
    unsure: unsure ?? [],
    warning: warning ?? null,
    alternatives: alternatives.map((alternative) => ({ ...alternative, key: keyObject(alternative.key) })),
    kind,
    line,
  };
  yield `",${toJson(rest).slice(1)}\n`;
}

/** A line's worth of `text`, around the first place where it differs from `other`. */
function excerpt(text: string, other: string): string {
  let difference = 0;
  while (difference < text.length && text[difference] === other[difference]) difference++;
  const start = difference < SHOWN_LENGTH ? 0 : difference - SHOWN_LENGTH / 2;
  const shown = text.slice(start, start + SHOWN_LENGTH).replace(/\s+/g, ' ');
  return `${start > 0 ? '…' : ''}${shown}${start + SHOWN_LENGTH < text.length ? '…' : ''}`;
}

function percent(share: number): string {
  return share < 0.01 ? '<1%' : `${Math.floor(share * 100)}%`;
}

/** Tells on stderr how far to trust a reading that starts with `opening`. */
export function explain(finding: Finding, opening: string, showsAll: boolean): void {
  const { key, segmented, confidence, unsure = [], warning, alternatives = [] } = finding;
  if (confidence === undefined) return;
  if (segmented) note(`In words: ${segmented.length > 2000 ? `${segmented.slice(0, 2000)}…` : segmented}`);
  note(`Confidence: ${percent(confidence)}`);
  const guesses = unsure.map((symbol) => `${symbol}=${showCharacter(key.symbols.get(symbol) ?? '')}`);
  if (guesses.length > 0) note(`Unsure: ${guesses.slice(0, 30).join(' ')}${guesses.length > 30 ? ' …' : ''}`);
  for (const { plaintext, probability } of alternatives) {
    if (!showsAll && (probability < WORTH_SHOWING || opening.startsWith(plaintext))) continue;
    note(`Or (${percent(probability)}): ${excerpt(plaintext, opening)}`);
  }
  if (warning) note(`Warning: ${warning}.`);
}
