// Reading, saving and showing the result of a search.
import {
  checkFormat,
  checkOutput,
  checkSeparateOutputs,
  isStandardOutput,
  plural,
  print,
  printJson,
  stripControls,
  whileLocked,
  writePlainOutput,
} from '@lab/cli-kit';
import { namingInput, readText } from '@lab/cli-kit/input';
import { groupDigits } from '@lab/core';
import { formatSearchResult, parseSearchResult, type SearchEntry, type SearchResult } from '@lab/life/search';

const MOST_MEGABYTES = 256;
/** The report names this many unresolved soups. The JSON has them all. */
const MOST_SHOWN_SEEDS = 10;

export interface ResultFlags {
  output?: string;
  json?: boolean;
  force?: boolean;
}

export async function readResult(path: string): Promise<SearchResult> {
  const text = await readText(path, MOST_MEGABYTES);
  return namingInput(path, () => parseSearchResult(text));
}

/** Checks the output, and runs a job that has the file to itself. */
export async function withResultOutput(
  flags: ResultFlags,
  job: (checkLock: () => void) => Promise<void>,
): Promise<void> {
  const { output, json } = flags;
  if (output !== undefined) {
    checkFormat(output, 'json');
    checkSeparateOutputs(['--json', json ? '-' : undefined], ['-o', output]);
    // What the file holds is for the job to judge, once no other command can change it.
    checkOutput(output, undefined, true);
  }
  await whileLocked(output, job);
}

/** An object with its name, and a seed in the form that any command takes as a pattern. */
export function describeFind({ apgcode, name, samples }: SearchEntry, { symmetry }: SearchResult): string {
  const flag = symmetry === 'C1' ? '' : ` --symmetry ${symmetry}`;
  return stripControls(
    [apgcode, name && `(${name})`, samples[0] && `in soup:${samples[0]}${flag}`].filter(Boolean).join(' '),
  );
}

function reportLines(result: SearchResult): string[] {
  const { rule, symmetry, soups, census, unresolved } = result;
  const objects = census.reduce((sum, { count }) => sum + count, 0);
  const width = groupDigits(census[0]?.count ?? 0).length;
  const lines = census.map((entry) => `${groupDigits(entry.count).padStart(width)}  ${describeFind(entry, result)}`);
  lines.push(
    `${plural(soups, symmetry === 'C1' ? 'soup' : `${symmetry} soup`)} of ${rule} left ${plural(objects, 'object')} of ${plural(census.length, 'kind')}.`,
  );
  if (unresolved.length === 0) return lines;
  const seeds = stripControls(unresolved.slice(0, MOST_SHOWN_SEEDS).join(', '));
  const more = unresolved.length > MOST_SHOWN_SEEDS ? ' and more, which --json lists' : '';
  return [...lines, `${plural(unresolved.length, 'soup')} could not be counted: ${seeds}${more}.`];
}

/** Saves the result if that was asked for, and reports it even if saving fails. */
export async function deliver(
  result: SearchResult,
  { output, json }: ResultFlags,
  checkLock: () => void,
): Promise<void> {
  try {
    checkLock();
    if (output !== undefined) await writePlainOutput(output, formatSearchResult(result));
  } finally {
    if (json) printJson(result);
    else if (output === undefined || !isStandardOutput(output)) print(reportLines(result).join('\n'));
  }
}
