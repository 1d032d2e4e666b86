import { extname } from 'node:path';
import {
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  isStandardOutput,
  isStream,
  longJob,
  type NamedOutput,
  note,
  readBytes,
  refuseToReplace,
  UsageError,
  writePlainOutput,
} from '@lab/cli-kit';
import { formatBooklet, formatSvg, type Puzzle } from '@lab/puzzle';
import { notices, withHint } from './load';

type Format = 'text' | 'json' | 'svg' | 'pdf';

export interface SaveFlags {
  output?: string;
  format?: Format;
  json?: boolean;
  title?: string;
  paper?: 'a4' | 'letter';
  /** A file for the key, or false for no key. */
  key?: string | false;
  font?: string;
  force?: boolean;
}

interface Target {
  path: string;
  format: Format;
  part: 'puzzle' | 'key' | 'both';
}

const FORMATS: Record<string, Format> = { '': 'text', '.txt': 'text', '.json': 'json', '.svg': 'svg', '.pdf': 'pdf' };
const MAX_FONT_MEGABYTES = 64;

function formatOf(path: string): Format | undefined {
  return FORMATS[extname(path).toLowerCase()];
}

function targetsOf({ output = '-', key, ...flags }: SaveFlags): Target[] {
  const format = flags.json ? 'json' : (flags.format ?? formatOf(output));
  if (!format) throw new UsageError(`end ${output} in .pdf, .svg, .json or .txt, or add --format`);
  checkFormat(output, format === 'text' ? 'txt' : format);
  const targets: Target[] = [{ path: output, format, part: key === undefined ? 'both' : 'puzzle' }];
  if (!key) return targets;
  const keyFormat = formatOf(key);
  if (keyFormat !== 'pdf' && keyFormat !== 'svg') throw new UsageError('the file for --key must end in .pdf or .svg');
  checkFormat(key, keyFormat);
  return [...targets, { path: key, format: keyFormat, part: 'key' }];
}

/** An SVG holds one sheet, so a booklet becomes sheet-01.svg, sheet-02.svg and so on. */
function pathsOf({ path, format }: Target, count: number): string[] {
  if (format !== 'svg' || count === 1) return [path];
  if (isStream(path)) throw new UsageError('a booklet in SVG is a file for each sheet; name them with -o');
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  const digits = String(count).length;
  return Array.from({ length: count }, (_, index) => `${stem}-${String(index + 1).padStart(digits, '0')}${extension}`);
}

function outputsOf(target: Target, count: number): NamedOutput[] {
  return pathsOf(target, count).map((path) => [target.part === 'key' ? '--key' : '-o', path]);
}

/** Checks where puzzles are to go before any work is done, and returns the function that puts them there. */
export async function saverFor(
  flags: SaveFlags,
  count: number,
  inputs: (string | undefined)[],
): Promise<(puzzles: Puzzle[]) => Promise<void>> {
  const targets = targetsOf(flags);
  checkSeparateOutputs(...targets.flatMap((target) => outputsOf(target, count)));
  for (const target of targets) {
    for (const path of pathsOf(target, count)) {
      for (const input of [...inputs, flags.font]) checkOutput(path, input, flags.force);
      if (path !== target.path) refuseToReplace(path, flags.force);
    }
  }
  const font = flags.font === undefined ? undefined : await readBytes(flags.font, MAX_FONT_MEGABYTES);
  const options = { ...notices(), paper: flags.paper };
  if (font && !targets.some(({ format }) => format === 'pdf')) options.onNotice('--font is used only for a PDF');

  async function render({ format, part }: Target, puzzles: Puzzle[]): Promise<(string | Uint8Array)[]> {
    if (format === 'text' && puzzles.some(({ title, message }) => title || message)) {
      options.onNotice('a text file keeps the words and the grid, but not a title or the wording of a message');
    }
    if (format === 'text' || format === 'json') return [formatBooklet(puzzles, { format })];
    if (format === 'svg') {
      if (part === 'both') options.onNotice('an SVG holds one sheet; add --key key.svg for the answers');
      const svgOptions = { ...options, part: part === 'key' ? 'key' : 'puzzle' } as const;
      return puzzles.map((puzzle, at) => formatSvg(puzzle, { ...svgOptions, number: count > 1 ? at + 1 : undefined }));
    }
    const { formatPdf } = await import('@lab/puzzle/pdf');
    try {
      return [await longJob('Drawing', (controls) => formatPdf(puzzles, { ...options, ...controls, part, font }))];
    } catch (error) {
      throw withHint(error);
    }
  }

  return async (puzzles: Puzzle[]): Promise<void> => {
    // Everything is drawn before anything is written, so that a sheet is never left without its key.
    const contents: (string | Uint8Array)[][] = [];
    for (const target of targets) contents.push(await render(target, puzzles));
    for (const [index, target] of targets.entries()) {
      const paths = pathsOf(target, count);
      for (const [number, path] of paths.entries()) await writePlainOutput(path, contents[index][number]);
      if (!isStandardOutput(target.path)) note(`Wrote ${paths[0]}${paths.length > 1 ? ` to ${paths.at(-1)}` : ''}`);
    }
  };
}
