// Cuts the lines of a list into rows of cells, all in one way.
import { splitFields } from '../fields';
import { plainText } from './cells';
import { readHeader } from './header';
import { takeGroupLabels, withLineForEachEntry } from './layouts';
import type { ListLine, Source } from './lines';
import { MAX_LINES_ABOVE, takeMarkers } from './markers';
import { splitDefinition, splitLoosely } from './marks';
import { isSurelyPhrase, most } from './phrases';

export interface Row extends ListLine {
  cells: string[];
}

export interface Table extends Pick<Source, 'declared'> {
  rows: Row[];
  /** What parts the columns. A glossary has none, but marks between its words and their definitions. */
  delimiter?: string;
  /** Whether the file is CSV. A typed line may mix its separators, and have them inside a clue. */
  isCsv: boolean;
  /** What was taken off the lines that are groups of words. */
  groupLabels: string[];
}

interface Cut {
  delimiter?: string;
  split(line: string): string[];
}

const LOOSE_GLOSSARY: Cut = { split: (line: string): string[] => splitLoosely(line).cells };
/** The marks that a definition may itself contain come last. */
const CUTS: Cut[] = [
  { delimiter: '\t', split: (line: string): string[] => splitFields(line, '\t') },
  { delimiter: '|', split: (line: string): string[] => line.replace(/^\s*[|│]/, '').split(/[|│]/) },
  LOOSE_GLOSSARY,
  { split: splitDefinition },
  { delimiter: '   ', split: (line: string): string[] => line.trim().split(/ {3,}/) },
  { delimiter: ';', split: (line: string): string[] => splitFields(line, ';；') },
  { delimiter: ',', split: (line: string): string[] => splitFields(line, ',，،') },
];
/** For a list in which few words have a definition, or none. */
const SPARSE_GLOSSARY: Cut = {
  split(line: string): string[] {
    const columns = line.trim().split(/\t+/);
    return columns.length === 2 && isSurelyPhrase(columns[1]) ? columns : splitDefinition(line);
  },
};
const MAX_HEADER_LENGTH = 2000;

export function filledCells({ cells }: Pick<Row, 'cells'>): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}

/** The cut that makes a header of a line near the top, and the role of its first column. */
function cutByHeader(lines: ListLine[]): (Cut & { firstRole: string }) | undefined {
  for (const { text, marker } of lines.slice(0, Math.min(MAX_LINES_ABOVE + 1, lines.length - 1))) {
    for (const cut of marker || text.length > MAX_HEADER_LENGTH ? [] : CUTS) {
      const cells = cut.split(text);
      const roles = filledCells({ cells }).length > 1 ? readHeader(cells) : undefined;
      if (roles && (cut.delimiter || (!roles.includes('other') && roles.includes('clue'))))
        return { ...cut, firstRole: roles[0] };
    }
  }
  return undefined;
}

/** The first cut that at least half of the lines take. A loose mark needs more than half. */
function cutByMajority(lines: ListLine[]): Cut {
  const fits = (cut: Cut): boolean =>
    cut === LOOSE_GLOSSARY
      ? most(lines, ({ text }) => splitLoosely(text).isSure) && (lines.length > 1 || /\? |: /.test(lines[0].text))
      : 2 * lines.filter(({ text }) => filledCells({ cells: cut.split(text) }).length > 1).length >= lines.length;
  return CUTS.find(fits) ?? SPARSE_GLOSSARY;
}

export function cutIntoTable({ lines: given, delimiter, declared }: Source, mayHaveGroups: boolean): Table {
  const marked = takeMarkers(given);
  if (delimiter && marked.every(({ cells }) => cells)) {
    const rows = marked.map(({ cells = [], ...line }) => ({ ...line, cells: cells.map(plainText) }));
    return { rows, delimiter, declared, isCsv: true, groupLabels: [] };
  }
  const headed = cutByHeader(marked);
  const laidOut = headed ? marked : withLineForEachEntry(marked);
  const { lines, labels } = mayHaveGroups && !headed ? takeGroupLabels(laidOut) : { lines: laidOut, labels: [] };
  const cut = headed ?? cutByMajority(lines);
  const rows = lines.map((line) => {
    const { text, marker = '' } = line;
    // A number in a column of its own stays there, so that the columns are those of the header and of the file.
    const isColumn =
      /\d/.test(marker) && marker.includes(cut.delimiter ?? '\n') && !/word|clue/.test(headed?.firstRole ?? '');
    return { ...line, cells: [...(isColumn ? [marker.replace(/\D/g, '')] : []), ...cut.split(text).map(plainText)] };
  });
  return { rows, delimiter: cut.delimiter, declared, isCsv: false, groupLabels: labels };
}
