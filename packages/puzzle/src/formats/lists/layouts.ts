// Gives each entry of a typed list one line, where it has two or shares one. Each layout is told from the whole list.
import { SEPARATOR } from '../fields';
import { readHeader } from './header';
import { splitDefinition, TERM } from './marks';
import { isPhrase, isRunOfWords, isSurelyPhrase, most } from './phrases';
import type { Row } from './rows';

/** What parts the cards of Quizlet's export, or the entries of a glossary, when they are all on one line. */
const BETWEEN_CARDS: RegExp[] = [
  /;(?=[^;\t]*\t|\s*$)/,
  new RegExp(`[,;] ?(?=${TERM}(?::| -) )|;\\s*$`, 'u'),
  /;(?=[^ ,;][^,;]*,|\s*$)/,
];
/** What names the words that follow it, however few they are. */
const GROUP_LABEL = /^(?:bonus|challenge|(?:\p{L}+ )?words|(?:bonus|challenge) word|word (?:bank|list))$/iu;

const hasParts = (text: string): boolean => SEPARATOR.test(text) || splitDefinition(text).length > 1;
const namesPair = (first: string, second: string): boolean => readHeader([first, second])?.join() === 'word,clue';

function splitLoneLine(lines: Row[]): Row[] {
  const cuts = lines.length === 1 ? BETWEEN_CARDS.map((between) => lines[0].text.split(between).filter(Boolean)) : [];
  const cards = cuts.find((parts) => parts.length > 1 && parts.every((part) => hasParts(part) && !/, "/.test(part)));
  return cards?.map((text) => ({ text, cells: [] })) ?? lines;
}

/** Drops the numbers of a list in which each has a line to itself, as a table's cells do when they are pasted. */
function withoutNumberLines(lines: Row[]): Row[] {
  const numbers = lines.map(({ text }) => Number(text)).filter(Boolean);
  const rest = lines.filter(({ text }) => Number.isNaN(Number(text)));
  return numbers.length > 1 && rest.length >= numbers.length && numbers.every((n, at) => n === at + 1) ? rest : lines;
}

/** Joins `Word: otter` to the `Definition: a river mammal` under it. */
function joinLabelledLines(lines: Row[]): Row[] {
  const parts = lines.map(({ text }) => splitDefinition(text));
  const startsPair = parts.map(([label, word], at) => word && parts[at + 1]?.[1] && namesPair(label, parts[at + 1][0]));
  if (startsPair.filter(Boolean).length < 2) return lines;
  const texts = lines.map(({ text }, at) => (startsPair[at] ? `${parts[at][1]}: ${parts[at + 1][1]}` : text));
  return lines.flatMap((line, at) => (startsPair[at - 1] ? [] : { ...line, text: texts[at] }));
}

/** Puts commas in `cat / dog / hen`, and between columns that are only two spaces apart. */
function separateRuns(lines: Row[]): Row[] {
  const runs = lines.map(({ text }) => {
    const run = text.trim().replace(/ [/·–-] | {2}/g, ',');
    // Three parts with dashes may be a word, its part of speech and its meaning.
    return !/[,;\t"]| {3}/.test(text) && isRunOfWords(run, / [–-] /.test(text) ? 4 : 3) ? run : undefined;
  });
  if (2 * runs.filter(Boolean).length < lines.length) return lines;
  return lines.map((line, index) => ({ ...line, text: runs[index] ?? line.text.replace(/(?<=\S) {2}(?=\S)/g, ',') }));
}

/** Joins each word to a definition on the line under it, if the whole list alternates so. A title may come first. */
function joinAlternateLines(lines: Row[]): Row[] {
  const start = lines.length % 2;
  const [words, clues] = [0, 1].map((side) => lines.slice(start).filter((_, index) => index % 2 === side));
  if (words.length < 2 || words.some(({ text }) => hasParts(text))) return lines;
  const pairs = [...clues.keys()].slice(namesPair(words[0].text, clues[0].text) ? 1 : 0);
  const isPair = (pair: number): boolean => !isPhrase(words[pair].text) && isPhrase(clues[pair].text);
  const isSure = pairs.length < clues.length || most(clues, ({ text }) => isSurelyPhrase(text.trim()));
  const isCut = ({ text }: Row): boolean => text.trim().includes('\t') || splitDefinition(text).length > 1;
  if (!isSure || !pairs.every(isPair) || clues.some(isCut)) return lines;
  const joined = (pair: number): string => `${words[pair].text.trim()}\t${clues[pair].text.trim().replace(/^: /, '')}`;
  return [...lines.slice(0, start), ...words.map((word, pair) => ({ ...word, text: joined(pair) }))];
}

export function withLineForEachEntry(lines: Row[]): Row[] {
  const steps = [splitLoneLine, withoutNumberLines, joinLabelledLines, separateRuns, joinAlternateLines];
  return steps.reduce((result, step) => step(result), lines);
}

/** Takes the labels off `Pets: cat, dog, hen`. Among definitions, `candor: honesty, frankness, openness` is one too. */
export function takeGroupLabels(lines: Row[]): Row[] {
  const parts = lines.map(({ text }) => splitDefinition(text));
  const tails = parts.flatMap((sides) => sides.slice(1));
  const isGlossary = 2 * tails.length > lines.length;
  const isSure = lines.length === 1 || tails.some((tail) => isRunOfWords(tail));
  const isAllRuns = isSure && tails.every((tail) => isRunOfWords(tail, 2));
  const hasRuns = !isGlossary || most(tails, isRunOfWords);
  return parts.map(([label, text], at) => {
    const isLabel = GROUP_LABEL.test(label) && (!isGlossary || label.includes(' '));
    const isGroup = text && (isAllRuns || (isLabel && isRunOfWords(text, 1)) || (hasRuns && isRunOfWords(text)));
    return isGroup ? { ...lines[at], label, text: text.replace(/, *and /, ', ') } : lines[at];
  });
}
