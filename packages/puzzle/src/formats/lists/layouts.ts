// Gives each entry of a typed list one line, where it has two or shares one. Each layout is told from the whole list.
import { SEPARATOR } from '../fields';
import { readHeader } from './header';
import type { ListLine } from './lines';
import { splitDefinition, TERM } from './marks';
import { isPhrase, isRunOfWords, isSurelyPhrase, most } from './phrases';

/** What parts the cards of Quizlet's export, or the entries of a glossary, when they are all on one line. */
const BETWEEN_CARDS: RegExp[] = [
  /;(?=[^;\t]*\t|\s*$)/,
  new RegExp(`[,;] ?(?=${TERM}(?::| -) )|;\\s*$`, 'u'),
  /;(?=[^ ,;][^,;]*,|\s*$)/,
];
/** What names the words that follow it, however few they are. */
const GROUP_LABEL = /^(?:bonus|challenge|(?:\p{L}+ )?words|(?:bonus|challenge) word|word (?:bank|list))$/iu;

function hasParts(text: string): boolean {
  return SEPARATOR.test(text) || splitDefinition(text).length > 1;
}

function splitLoneLine(lines: ListLine[]): ListLine[] {
  if (lines.length !== 1) return lines;
  const cards = BETWEEN_CARDS.map((between) => lines[0].text.split(between).filter(Boolean)).find(
    (parts) => parts.length > 1 && parts.every((part) => hasParts(part) && !/, "/.test(part)),
  );
  return cards?.map((text) => ({ text, isApart: false })) ?? lines;
}

/** Drops the numbers of a list in which each has a line to itself, as a table's cells do when they are pasted. */
function withoutNumberLines(lines: ListLine[]): ListLine[] {
  const isNumber = (line?: ListLine): boolean => /^\s*\d*\.?\s*$/.test(line?.text ?? '');
  const numbers = lines.filter(isNumber);
  const countsUp = numbers.length > 1 && numbers.every(({ text, marker }, at) => Number(text || marker) === at + 1);
  const standAlone = lines.every((line, index) => !isNumber(line) || !isNumber(lines[index + 1]));
  return countsUp && standAlone ? lines.filter((line) => !isNumber(line)) : lines;
}

/** Joins `Word: otter` to the `Definition: a river mammal` under it. */
function joinLabelledLines(lines: ListLine[]): ListLine[] {
  const parts = lines.map(({ text }) => splitDefinition(text));
  const startsPair = parts.map(([label, word], index) => {
    const [nextLabel, clue] = parts[index + 1] ?? [];
    return word && clue && !isPhrase(word) && readHeader([label, nextLabel])?.join() === 'word,clue';
  });
  if (startsPair.filter(Boolean).length < 2) return lines;
  return lines.flatMap((line, index) => {
    if (startsPair[index]) return { ...line, text: `${parts[index][1]}: ${parts[index + 1][1]}` };
    return startsPair[index - 1] ? [] : line;
  });
}

/** Puts commas in `cat / dog / hen`, and between columns that are only two spaces apart. */
function separateRuns(lines: ListLine[]): ListLine[] {
  const runs = lines.map(({ text }) => {
    const run = text.trim().replace(/ [/·–-] | {2}/g, ',');
    // Three parts with dashes may be a word, its part of speech and its meaning.
    return !/[,;\t"]| {3}/.test(text) && isRunOfWords(run, / [–-] /.test(text) ? 4 : 3) ? run : undefined;
  });
  if (2 * runs.filter(Boolean).length < lines.length) return lines;
  return lines.map((line, index) => ({ ...line, text: runs[index] ?? line.text.replace(/(?<=\S) {2}(?=\S)/g, ',') }));
}

/** Joins each word to a definition on the line under it, if the whole list alternates so. A title may come first. */
function joinAlternateLines(lines: ListLine[]): ListLine[] {
  const start = lines.length % 2;
  const [words, clues] = [0, 1].map((side) => lines.slice(start).filter((_, index) => index % 2 === side));
  if (words.length < 2 || words.some(({ text }) => hasParts(text))) return lines;
  const isPair = ({ text }: ListLine, pair: number): boolean =>
    !isPhrase(words[pair].text) && isPhrase(text) && !text.trim().includes('\t') && splitDefinition(text).length === 1;
  const hasHeader = readHeader([words[0].text, clues[0].text])?.join() === 'word,clue';
  if (!hasHeader && !(clues.every(isPair) && most(clues, ({ text }) => isSurelyPhrase(text.trim())))) return lines;
  if (hasHeader && !most([...clues.keys()].slice(1), (pair) => isPair(clues[pair], pair))) return lines;
  const joined = (pair: number): string => `${words[pair].text.trim()}\t${clues[pair].text.trim().replace(/^: /, '')}`;
  return [...lines.slice(0, start), ...words.map((word, pair) => ({ ...word, text: joined(pair) }))];
}

export function withLineForEachEntry(lines: ListLine[]): ListLine[] {
  const steps = [splitLoneLine, withoutNumberLines, joinLabelledLines, separateRuns, joinAlternateLines];
  return steps.reduce((result, step) => step(result), lines);
}

/** Takes the labels off `Pets: cat, dog, hen`. Among definitions, `candor: honesty, frankness, openness` is one too. */
export function takeGroupLabels(lines: ListLine[]): { lines: ListLine[]; labels: string[] } {
  const parts = lines.map(({ text }) => splitDefinition(text));
  const tails = parts.flatMap((sides) => sides.slice(1));
  const isGlossary = 2 * tails.length > lines.length;
  const isAllGroups =
    tails.every((tail) => isRunOfWords(tail, 2)) && (lines.length === 1 || tails.some((tail) => isRunOfWords(tail)));
  const isAmongGroups = !isGlossary || most(tails, isRunOfWords);
  const labels: string[] = [];
  const bare = lines.map((line, index) => {
    const [head, tail] = parts[index];
    if (tail === undefined) return line;
    const isLabelled = GROUP_LABEL.test(head) && (!isGlossary || head.includes(' ')) && isRunOfWords(tail, 1);
    if (!isAllGroups && !isLabelled && !(isAmongGroups && isRunOfWords(tail))) return line;
    labels.push(head);
    return { ...line, text: tail.replace(/, *and /, ', ') };
  });
  return { lines: bare, labels };
}
