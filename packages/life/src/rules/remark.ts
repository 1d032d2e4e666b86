// A file may put a remark after its rule, as in "B36/S23 (HighLife)". Golly ends the rule at the first blank, but a
// rule may also hold blanks, as in "Day & Night" or "B3 / S23:T40, 20".

import { ruleNamed } from './families/life-like/names';
import { FAMILIES } from './families/list';

/** A word that goes on with the one before it: a part after a mark, such as "/S23", but not the "//" of a remark. */
const JOINS_PREVIOUS = /^(\/(?!\/)|:|,\d|,$)/;
/** A word that can only be more of a rule: its other half, one count, or a neighbourhood's letter. */
const CONTINUATION = /^([bs]\d[\w/-]*|\d|[vh])(:.*)?$/i;
const MOST_WORDS_IN_A_NAME = 4;

/** Whether two words are parts of one rule with a blank beside the mark between them. */
function areJoined(previous: string, next: string): boolean {
  if (JOINS_PREVIOUS.test(next)) return true;
  if (previous.endsWith(':')) return /^[ptkcs]\d/i.test(next);
  return /[/,]$/.test(previous) && /^([a-z]?\d|[bs],?$|N[^a-z\s]\S*$)/i.test(next) && !next.includes('=');
}

/** Each word keeps the blanks before it. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const [withBlanks, word] of text.matchAll(/\s*(\S+)/gy)) {
    const previous = words.at(-1);
    if (previous !== undefined && areJoined(previous, word)) words[words.length - 1] += withBlanks;
    else words.push(withBlanks);
  }
  return words;
}

function isKnownName(name: string): boolean {
  return ruleNamed(name.replace(/History$/i, '')) !== undefined || FAMILIES.some((family) => family.isNickname?.(name));
}

/** How many of the first words are the rule. */
function countRuleWords(words: string[]): number {
  for (let count = Math.min(words.length, MOST_WORDS_IN_A_NAME); count > 1; count--) {
    const hasGridEarlier = words.slice(0, count - 1).some((word) => word.includes(':'));
    const [name] = words.slice(0, count).join('').split(/[:,]/);
    if (!hasGridEarlier && /\w/.test(words[count - 1]) && isKnownName(name)) return count;
  }
  return words.slice(1).every((word) => CONTINUATION.test(word.trim())) ? words.length : 1;
}

/** The rule that a text starts with, and the length of the text that it takes up. */
export function splitOffRule(text: string): { rule: string; length: number } {
  const words = wordsOf(text);
  const written = words.slice(0, countRuleWords(words)).join('');
  return { rule: written.trim().replace(/[,;]$/, ''), length: written.length };
}
