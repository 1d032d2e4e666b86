import { boldMorse, MORSE } from '../../notations/morse';
import { codeTable } from './boxes';
import type { BoxLine } from './cipher';
import { dropping, type Lose, simplified } from './whole-text';

const NOT_IN_MORSE = new RegExp(`[^\\s${[...MORSE.keys()].join('').replace('-', '\\-')}]`, 'gu');

/** For each word of a text, the codes of its characters. */
export function morseWords(text: string, lose: Lose): string[][] {
  const kept = dropping(simplified(text, 'ñ', lose), NOT_IN_MORSE, (what) =>
    lose(what.replace('the marks', 'rare marks')),
  );
  if (/\s\s|[^\S ]/.test(kept)) lose('writes any gap as one space');
  return (kept.match(/\S+/g) ?? []).map((word) => Array.from(word, (character) => MORSE.get(character) as string));
}

/** The letters, and such other characters as a reading has. */
export function morseTable(reading: string): BoxLine[] {
  const shown = [...MORSE].filter(([character]) => /[a-z]/.test(character) || reading.includes(character));
  return codeTable(
    shown.map(([character]) => character),
    shown.map(([, code]) => boldMorse(code)),
  );
}
