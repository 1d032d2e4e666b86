// The first stage: a text as lines, and what the program that saved it says about them.
import Papa from 'papaparse';
import { meaningfulLines } from '../fields';
import { hasHtml, withoutHtml } from './cells';
import type { ColumnRole } from './header';

export interface ListLine {
  text: string;
  /** Whether a blank line stands above it. */
  isApart: boolean;
  /** The bullet or number that was taken off its start. */
  marker?: string;
  /** Set if the file is CSV, in which a cell is never cut again. */
  cells?: string[];
}

export interface Source {
  lines: ListLine[];
  /** What stands between the cells, if the file is CSV. */
  delimiter?: string;
  /** Set for flashcards: the roles of the columns that are not the sides of a card. */
  declared?: (ColumnRole | undefined)[];
}

/** Anki's `#separator:tab` and its like, or Excel's `sep=;`. */
const SETTING = /^(?:#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):|"?(sep)=)(.*?)"?\n/;
const DELIMITERS: Readonly<Record<string, string>> = { tab: '\t', semicolon: ';', comma: ',', pipe: '|', colon: ':' };
/** Anki's sentence with a gap: `{{c1::Paris}} is in France`. */
const CLOZE = /\{\{c\d+::(.{1,200}?)(?:::.{0,200}?)?\}\}/;

function takeSettings(file: string): { settings: Map<string, string>; text: string } {
  const settings = new Map<string, string>();
  let text = file;
  for (let match = SETTING.exec(text); match; match = SETTING.exec(text)) {
    settings.set(match[1] ?? match[2], match[3]);
    text = text.slice(match[0].length);
  }
  return { settings, text };
}

/** The records of a text, if it is sound CSV with this delimiter. */
function readCsv(text: string, delimiter: string): ListLine[] | undefined {
  const lines: ListLine[] = [];
  let [start, isApart, isSound] = [0, false, true];
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>): void => {
    const record = text.slice(start, meta.cursor).trimEnd().replaceAll('\n', ' ');
    const isBlank = meaningfulLines(record).length === 0;
    if (!isBlank) lines.push({ text: record, isApart, cells: data });
    [start, isApart, isSound] = [meta.cursor, isBlank && lines.length > 0, isSound && errors.length === 0];
  };
  Papa.parse<string[]>(text, { delimiter, newline: '\n', step });
  return isSound ? lines : undefined;
}

/** A spreadsheet opens a quote only at the very start of a cell, where a typist puts a space first. */
function readQuoted(text: string, stated: string | undefined): Source | undefined {
  if (!stated && /[,;] +"/.test(text.replace(/(^|[,;\t])"(?:[^"]|""){0,10000}"/gm, '$1'))) return undefined;
  let oneColumn: Source | undefined;
  for (const delimiter of stated ? [stated] : '\t;,') {
    const lines = stated || new RegExp(`(^|${delimiter})"`, 'm').test(text) ? readCsv(text, delimiter) : undefined;
    if (!lines) continue;
    if (2 * lines.filter(({ cells = [] }) => cells.length > 1).length >= lines.length) return { lines, delimiter };
    oneColumn = { lines: lines.map(({ cells, ...line }) => line) };
  }
  return oneColumn;
}

/** Makes the gap the front of its card, and the sentence the back. */
function withClozeAsCard(cells: string[]): string[] {
  const at = cells.findIndex((cell) => CLOZE.test(cell));
  if (at < 0) return cells;
  const sentence = cells[at].replace(CLOZE, '______').replace(new RegExp(CLOZE, 'g'), '$1');
  return cells.toSpliced(at, 2, (CLOZE.exec(cells[at]) as RegExpExecArray)[1], sentence);
}

export function readLines(file: string): Source {
  const { settings, text } = takeSettings(file);
  const named = settings.get('separator') ?? settings.get('sep');
  const stated = named && (DELIMITERS[named.toLowerCase()] ?? (named.length === 1 ? named : undefined));
  const source = (stated || text.includes('"') ? readQuoted(text, stated) : undefined) ?? {
    lines: meaningfulLines(text).map(({ text, number }, index, all) => ({
      text,
      isApart: index > 0 && number > all[index - 1].number + 1,
    })),
  };
  if (settings.get('html') !== 'false' && hasHtml(text)) {
    for (const line of source.lines as ListLine[]) {
      Object.assign(line, { text: withoutHtml(line.text), cells: line.cells?.map(withoutHtml) });
    }
  }
  if (!settings.has('separator')) return source;
  const declared: Source['declared'] = [];
  for (const name of ['guid', 'notetype', 'tags', 'deck']) {
    const column = Number(settings.get(`${name} column`));
    if (column >= 1 && column <= 100) declared[column - 1] = name === 'deck' ? 'theme' : 'other';
  }
  const lines = source.lines.map((line: ListLine) => ({ ...line, cells: line.cells && withClozeAsCard(line.cells) }));
  return { ...source, lines, declared };
}
