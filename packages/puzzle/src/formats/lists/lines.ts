// The first stage: a text as lines, and what the program that saved it says about them.
import Papa from 'papaparse';
import { meaningfulLines } from '../fields';
import { SIGN_OF_HTML, withoutHtml } from './cells';
import type { ColumnRole } from './header';
import type { Row, Table } from './rows';

/** Anki's `#separator:tab` and its like, or Excel's `sep=;`. */
const SETTING = /(?:#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):|"?(sep)=)(.*?)"?\n/gy;
const DELIMITERS: Readonly<Record<string, string>> = { tab: '\t', semicolon: ';', comma: ',', pipe: '|', colon: ':' };
const ANKI_COLUMNS: Record<string, ColumnRole> = { guid: 'other', notetype: 'other', tags: 'other', deck: 'theme' };
/** Anki's sentence with a gap: `{{c1::Paris}} is in France`. */
const CLOZE = /\{\{c\d+::(.{1,200}?)(?:::.{0,200}?)?\}\}/;

/** The table in a text, if it is sound CSV with this delimiter. With one column, its lines are left to be cut. */
function readCsv(text: string, delimiter: string): Table | undefined {
  const rows: Row[] = [];
  let [start, isApart, isSound] = [0, false, true];
  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>): void => {
    const record = text.slice(start, meta.cursor).trimEnd().replaceAll('\n', ' ');
    const isBlank = meaningfulLines(record).length === 0;
    if (!isBlank) rows.push({ text: record, isApart, cells: data.flatMap(clozeAsCard) });
    [start, isApart, isSound] = [meta.cursor, isBlank && rows.length > 0, isSound && errors.length === 0];
  };
  Papa.parse<string[]>(text, { delimiter, newline: '\n', step });
  const isCsv = 2 * rows.filter(({ cells }) => cells.length > 1).length >= rows.length;
  return isSound ? { rows, delimiter, isCsv } : undefined;
}

/** A gap is the front of its card and the sentence the back, in place of the field of remarks that follows it. */
function clozeAsCard(cell: string, at: number, cells: string[]): string[] {
  const gap = CLOZE.exec(cell)?.[1];
  if (!gap) return CLOZE.test(cells[at - 1] ?? '') ? [] : [cell];
  return [gap, cell.replace(CLOZE, '______').replace(new RegExp(CLOZE, 'g'), '$1')];
}

/** A spreadsheet opens a quote only at the very start of a cell, where a typist puts a space first. */
function delimitersBeforeQuotes(text: string): string[] {
  if (!text.includes('"') || /[,;] +"/.test(text.replace(/(^|[,;\t])"(?:[^"]|""){0,10000}"/gm, '$1'))) return [];
  return [...'\t;,'].filter((delimiter) => new RegExp(`(^|${delimiter})"`, 'm').test(text));
}

export function readLines(file: string): Table {
  const settings = new Map([...file.matchAll(SETTING)].map(([, name, sep, value]) => [name ?? sep, value]));
  const text = file.replace(SETTING, '');
  const named = settings.get('separator') ?? settings.get('sep') ?? '';
  const stated = named.length === 1 ? named : DELIMITERS[named.toLowerCase()];
  const tables = (stated ? [stated] : delimitersBeforeQuotes(text)).flatMap((mark) => readCsv(text, mark) ?? []);
  const table = tables.find(({ isCsv }) => isCsv) ?? tables[0] ?? { rows: typedRows(text) };
  if (settings.get('html') !== 'false' && SIGN_OF_HTML.test(text)) {
    table.rows = table.rows.map((row) => ({ ...row, text: withoutHtml(row.text), cells: row.cells.map(withoutHtml) }));
  }
  if (!settings.has('separator')) return table;
  const places = Object.entries(ANKI_COLUMNS).map(([name, role]) => [Number(settings.get(`${name} column`)) - 1, role]);
  return { ...table, declared: Object.fromEntries(places) };
}

export function typedRows(text: string, limit?: number): Row[] {
  const [lines, cells] = [meaningfulLines(text, 1, limit), []];
  return lines.map((line, at) => ({ text: line.text, cells, isApart: line.number > lines[at - 1]?.number + 1 }));
}
