import { callback, oneOf, optionsParser } from '@lab/core/options';
import { tidy } from '@lab/sheet';
import { DIRECTION_COUNT, flatSteps } from '../directions';
import { drawGrid } from '../formats/picture';
import type { Grid } from '../puzzle';
import { readSpot, Scanner, SOLVE_OPTIONS, type SolveOptions } from '../solver/scanner';
import { PhraseWriter } from './phrase-writer';

/** How a solution is reported. */
export interface ReportOptions extends SolveOptions {
  format?: 'text' | 'json';
  /** Marks a found cell in the text's grid. Without it, the other cells show as dots. */
  highlight?: (cell: string) => string;
}

type Spot = ReturnType<typeof readSpot>;

/** A find is written as three phrases: its word, its row and its spot. Each recurs, so it is encoded only once. */
interface Wording {
  word(word: string, isFirstFind: boolean): string;
  row(row: number): string;
  spot(spot: Spot): string;
}

const MAX_ALIGNED_LENGTH = 24;

function* writeFinds(
  scanner: Scanner,
  width: number,
  wording: Wording,
  onRow?: (row: number, finds: Int32Array) => void,
): Generator<Uint8Array> {
  const writer = new PhraseWriter();
  const wordPhrases = new Int32Array(scanner.words.length);
  const spotPhrases = new Int32Array(width * DIRECTION_COUNT);
  let isFirstFind = true;

  function writeRow(rowPhrase: number, finds: Int32Array): void {
    for (let at = 0; at < finds.length; at += 2) {
      const word = finds[at];
      const spot = finds[at + 1];
      wordPhrases[word] ||= writer.define(wording.word(scanner.words[word], false));
      spotPhrases[spot] ||= writer.define(wording.spot(readSpot(spot)));
      const wordPhrase = isFirstFind ? writer.define(wording.word(scanner.words[word], true)) : wordPhrases[word];
      writer.write(wordPhrase);
      writer.write(rowPhrase);
      writer.write(spotPhrases[spot]);
      isFirstFind = false;
    }
  }

  for (const [row, finds] of scanner.rows()) {
    writeRow(writer.define(wording.row(row)), finds);
    onRow?.(row, finds);
    yield* writer.take();
  }
  yield* writer.finish();
}

function* jsonReport(scanner: Scanner, grid: Grid): Generator<string | Uint8Array> {
  yield '{"found":[';
  yield* writeFinds(scanner, grid[0].length, {
    word: (word: string, isFirstFind: boolean): string => `${isFirstFind ? '' : ','}{"word":${JSON.stringify(word)}`,
    row: (row: number): string => `,"row":${row},"column":`,
    spot: ({ column, direction }: Spot): string => `${column},"direction":"${direction}"}`,
  });
  yield `],"missing":${JSON.stringify(scanner.missing())}}\n`;
}

function* textReport(scanner: Scanner, grid: Grid, { highlight }: ReportOptions): Generator<string | Uint8Array> {
  const width = grid[0].length;
  const steps = flatSteps(width);
  const isMarked = new Uint8Array(width * grid.length);
  const longest = scanner.words.reduce((most, word) => Math.max(most, word.length), 0);
  const wording: Wording = {
    word: (word: string): string => tidy(word).padEnd(Math.min(longest, MAX_ALIGNED_LENGTH)),
    row: (row: number): string => `  row ${row}, column `,
    spot: ({ column, direction }: Spot): string => `${column}, ${direction}\n`,
  };
  function markFinds(row: number, finds: Int32Array): void {
    for (let at = 0; at < finds.length; at += 2) {
      const length = scanner.lengths[finds[at]];
      const spot = finds[at + 1];
      const start = row * width + Math.floor(spot / DIRECTION_COUNT);
      const step = steps[spot % DIRECTION_COUNT];
      for (let index = 0; index < length; index++) isMarked[start + index * step] = 1;
    }
  }

  yield* writeFinds(scanner, width, wording, markFinds);
  const missing = scanner.missing();
  if (missing.length < scanner.words.length) yield '\n';
  const paint = (cell: string, row: number, column: number): string => {
    if (isMarked[row * width + column]) return highlight?.(cell) ?? cell;
    return highlight ? cell : '·';
  };
  for (const line of drawGrid(grid, paint)) yield `${line}\n`;
  yield `\nFound ${scanner.words.length - missing.length} of ${scanner.words.length}.\n`;
  if (missing.length > 0) yield `Missing: ${missing.map(tidy).join(', ')}\n`;
}

const parseOptions = optionsParser<ReportOptions>({
  ...SOLVE_OPTIONS,
  format: oneOf(['text', 'json']),
  highlight: callback(),
});

/** Solves a grid and yields the report as UTF-8, in little memory however many finds there are. */
export function* streamSolution(
  grid: Grid,
  words: readonly string[],
  options: ReportOptions = {},
): Generator<Uint8Array> {
  const given = parseOptions(options);
  const report = given.format === 'json' ? jsonReport : textReport;
  const encoder = new TextEncoder();
  for (const chunk of report(new Scanner(grid, words, given), grid, given)) {
    yield typeof chunk === 'string' ? encoder.encode(chunk) : chunk;
  }
}
