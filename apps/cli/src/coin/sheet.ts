import { extname } from 'node:path';
import {
  checkOutput,
  checkSeparateOutputs,
  chooseSeed,
  isStream,
  isTerminal,
  longJob,
  note,
  type Output,
  plural,
  printJson,
  refuseToReplace,
  UsageError,
  writeOutputs,
} from '@lab/cli-kit';
import { readBytes } from '@lab/cli-kit/input';
import { type LanguageCode, Random } from '@lab/coin';
import { type LayoutOptions, makeWorksheet, type Worksheet, worksheetSvg } from '@lab/coin/sheet';
import { USUAL_CIPHERS } from '@lab/coin/ui';
import { LabError } from '@lab/core';
import { keyObject } from './json-report';
import { readKey } from './key-files';
import { type KeyFlags, settingsFrom } from './key-flags';
import { notice } from './outputs';
import { Source, type SourceFlags } from './source';

/** The most quotations that a worksheet takes, at their longest, come to less than this. */
const MAX_LIST_LENGTH = 6_000_000;
const MAX_FONT_MEGABYTES = 100;

export interface SheetFlags extends SourceFlags, KeyFlags {
  useKey?: string;
  groups?: number;
  reveal?: number;
  frequencies?: boolean;
  language?: LanguageCode;
  title?: string;
  paper?: string;
  font?: string;
  /** A file for the answers alone, or `false` for no answers. */
  answers?: string | false;
  seed?: number;
  json?: boolean;
}

function checkSheetOutput(output: string, { path }: Source, force: boolean | undefined): void {
  checkOutput(output, path, force);
  if (isTerminal(output)) throw new UsageError('a PDF cannot be shown on a terminal; name a file with -o');
  if (isStream(output)) return;
  if (!/\.(pdf|svg)$/i.test(output)) throw new UsageError(`${output} must end in .pdf or .svg`);
}

/** The file named by `-o`, or else a PDF beside the list. */
function chooseSheetOutput({ path }: Source, { output, force }: SheetFlags): string {
  if (output !== undefined) return output;
  if (path === undefined) throw new UsageError('say where the worksheet goes, with -o FILE.pdf');
  const derived = `${path.slice(0, path.length - extname(path).length)}.pdf`;
  refuseToReplace(derived, force);
  return derived;
}

async function render(
  worksheet: Worksheet,
  output: string,
  options: LayoutOptions,
  font?: Uint8Array,
): Promise<string | Uint8Array> {
  if (/\.svg$/i.test(output)) return worksheetSvg(worksheet, options);
  // The font and the PDF writer are large, so they are loaded only here.
  const { worksheetPdf } = await import('@lab/coin/pdf');
  return longJob('Printing', (following) =>
    worksheetPdf(worksheet, { ...options, ...following, font, onNotice: notice }),
  );
}

export async function sheet(file: string | undefined, flags: SheetFlags): Promise<void> {
  const { answers, groups, reveal, frequencies, language, title, paper } = flags;
  const source = new Source(file, flags.text);
  const settings = settingsFrom(flags, USUAL_CIPHERS.worksheet);
  const layout = { title, paper, frequencies, language };
  const output = chooseSheetOutput(source, flags);
  const parts: [string, LayoutOptions['part']][] = [[output, answers === undefined ? 'both' : 'puzzles']];
  if (typeof answers === 'string') parts.push([answers, 'answers']);
  for (const [path] of parts) checkSheetOutput(path, source, flags.force);
  checkSeparateOutputs(
    ['the worksheet', output],
    ['the answers', answers || undefined],
    ['--json', flags.json ? '-' : undefined],
  );

  const key = flags.useKey === undefined ? undefined : await readKey(flags.useKey, file);
  const font = flags.font === undefined ? undefined : await readBytes(flags.font, MAX_FONT_MEGABYTES);
  const list = await source.peek(MAX_LIST_LENGTH);
  await source.close();
  if (list.length >= MAX_LIST_LENGTH)
    source.blame(new LabError('too-large', 'a worksheet takes up to 1,000 quotations of 5,000 characters'));
  const seed = chooseSeed(flags.seed);
  const options = { ...(key ? { key } : settings), language, groups, reveal, onNotice: notice };
  const worksheet = source.naming(() => makeWorksheet(list, options, new Random(seed)));
  if (worksheet.isTest) {
    const { findSecondReadings } = await import('@lab/coin/solve');
    const notes = await longJob('Checking', (following) => findSecondReadings(worksheet, { language, ...following }));
    for (const message of notes) notice(message);
  }

  const files: Output[] = [];
  for (const [path, part] of parts)
    files.push({ path, content: await render(worksheet, path, { ...layout, part }, font) });
  await writeOutputs(files);
  if (flags.json) {
    const puzzles = worksheet.puzzles.map(({ key: itsKey, revealed, ...rest }) => ({
      ...rest,
      key: keyObject(itsKey),
      revealed: Object.fromEntries(revealed),
    }));
    printJson({ output, answers: answers || null, seed, puzzles });
  } else if (!isStream(output)) {
    note(`Wrote ${output}, with ${plural(worksheet.puzzles.length, 'puzzle')}${answers ? `, and ${answers}` : ''}`);
  }
}
