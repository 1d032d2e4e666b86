// The second stage: a cell as plain text.
import { tidy } from '@lab/sheet';
import { decodeHTMLStrict } from 'entities/decode';
import { splitFields } from '../fields';
import { splitMarker } from './markers';
import { PART_OF_SPEECH } from './phrases';

/** A lone `<div>` may be a word of a list about HTML, so it takes a closing tag, an entity or the like. */
export const SIGN_OF_HTML: RegExp = /<\/[a-z]+\d?>|\S<br ?\/?>|<img |&(?:[a-z]{2,8}|#x?[\da-f]{2,6});|\[sound:/i;
const BREAKING_TAG = /<\/?(?:br|div|p|li|[ou]l|t[dr]|h\d)\b[^<>]{0,2000}>/gi;
const OTHER_TAG = /<\/?[a-z][^<>]{0,2000}>|\[sound:[^[\]]{0,500}\]/gi;
/** A table's bar, a bullet between words, or the gap between columns that are lined up with spaces. */
const COLUMN_GAP = /[|│•]| {3,}/g;
/** The space before the next number in `1. cat 2. dog`. */
const BEFORE_NUMBER = / (?=\d+[.)] ?\p{L})/gu;
/** What a glossary puts between a word and its definition: `otter (n.):`. */
const BEFORE_CLUE = new RegExp(`(?: \\(${PART_OF_SPEECH}\\.?\\))?(?: ?:| [-–—])?$`, 'i');
/** A footnote's mark, a line to write on, or a colon with no clue after it. */
const AFTER_WORD = /(?:(?<=\p{L}{3})\*{1,3}|(?:\[\d{1,3}\]){1,9}|(?<![ _]) ?_{3,}|:)$/u;
const IN_DICTIONARY = new RegExp(` \\(${PART_OF_SPEECH}\\.?\\)$`, 'i');
const IN_CURLY_QUOTES = /^[“‘„«] ?([^“”‘„«»]+?) ?[”’“»]$/;

export function withoutHtml(text: string): string {
  return decodeHTMLStrict(text.replace(BREAKING_TAG, ' ').replace(OTHER_TAG, '')).replace(/[ \u00a0]+/g, ' ');
}

/** A cell on one line, without Markdown's marks for bold, italics, code or a link. */
export function plainText(cell: string): string {
  return tidy(cell)
    .replace(/^\[([^\]]+)\]\(\S+\)$/, '$1')
    .replace(/^(\*\*|__|[*_`])([^*_`]+)\1(:?)$/, '$2$3');
}

/** The entries of a line that holds nothing but words. */
export function entriesOf(line: string): string[] {
  // Nearly every line of a dictionary is one plain word, which needs none of the work below.
  if (!/[^\p{L}']/u.test(line)) return [line];
  const spaced = line.includes('"') ? line : line.replace(COLUMN_GAP, ',');
  const fields = /^\s*\d+[.)]/.test(line) ? spaced.replace(BEFORE_NUMBER, ',') : spaced;
  return splitFields(fields).map((field) => plainText(splitMarker(tidy(field))[1]));
}

/** The word in a cell of a table. */
export function wordIn(cell: string): string {
  return plainText(splitMarker(cell.replace(/^\*\*/, '').replace(BEFORE_CLUE, ''))[1]);
}

/** A word without what a book or a worksheet prints round it. */
export function bareWord(word: string): string {
  return word.replace(IN_CURLY_QUOTES, '$1').replace(AFTER_WORD, '').replace(IN_DICTIONARY, '') || word;
}
