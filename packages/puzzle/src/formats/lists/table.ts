// Cuts the lines of a list into rows of cells, all in one way.
import { splitFields } from '../fields';
import { plainText } from './cells';
import { readHeader } from './header';
import { takeGroupLabels, withLineForEachEntry } from './layouts';
import { MAX_LINES_ABOVE } from './markers';
import { splitDefinition, splitLoosely } from './marks';
import { filled, isSurelyPhrase, most } from './phrases';
import type { Row, Table } from './rows';

type Cut = [split: (line: string) => string[], delimiter?: string];

const at = (marks: string): Cut => [(line: string): string[] => splitFields(line, marks), marks[0]];
const LOOSE_GLOSSARY: Cut = [(line: string): string[] => splitLoosely(line).cells];
/** For a list in which few words have a definition, or none. */
const SPARSE: Cut = [
  (line: string): string[] => (isSurelyPhrase(line.split('\t')[1] ?? '') ? line.split('\t') : splitDefinition(line)),
];
/** The marks that a definition may itself contain come last. */
const CUTS: Cut[] = [
  at('\t'),
  [(line: string): string[] => line.replace(/^\s*[|│]/, '').split(/[|│]/), '|'],
  LOOSE_GLOSSARY,
  [splitDefinition],
  [(line: string): string[] => line.trim().split(/ {3,}/), '   '],
  at(';；'),
  at(',，،'),
];

/** The cut that makes a header of a line near the top, and the role of its first column. */
function cutByHeader(rows: Row[]): { cut?: Cut; firstRole?: string } {
  for (const { text, marker } of rows.slice(0, Math.min(MAX_LINES_ABOVE + 1, rows.length - 1))) {
    for (const cut of marker ? [] : CUTS) {
      const roles = filled(cut[0](text)).length > 1 ? readHeader(cut[0](text)) : undefined;
      if (roles && (cut[1] || roles.toSorted().join() === 'clue,word')) return { cut, firstRole: roles[0] };
    }
  }
  return {};
}

/** Whether at least half of the lines take a cut. A loose mark needs more than half, and more than one line. */
function suits(cut: Cut, rows: Row[]): boolean {
  if (cut !== LOOSE_GLOSSARY) return 2 * rows.filter(({ text }) => filled(cut[0](text))[1]).length >= rows.length;
  return most(rows, ({ text }) => splitLoosely(text).isSure) && (rows.length > 1 || /[?:] |\)$/.test(rows[0].text));
}

export function cutIntoCells(table: Table, mayHaveGroups: boolean): Table {
  if (table.isCsv) return { ...table, rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(plainText) })) };
  const { cut, firstRole = '' } = cutByHeader(table.rows);
  const laidOut = cut ? table.rows : withLineForEachEntry(table.rows);
  const lines = mayHaveGroups && !cut ? takeGroupLabels(laidOut) : laidOut;
  const [split, delimiter] = cut ?? CUTS.find((other) => suits(other, lines)) ?? SPARSE;
  const rows = lines.map((row) => {
    // A number in a column of its own stays there, so that the columns are those of the header and of the file.
    const isColumn = delimiter && !/word|clue/.test(firstRole) && row.marker?.includes(delimiter);
    return { ...row, cells: [...((isColumn && row.marker?.match(/\d+/)) || []), ...split(row.text).map(plainText)] };
  });
  return { ...table, rows, delimiter };
}
