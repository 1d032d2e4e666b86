import { plural, print, printJson, runWork } from '@lab/cli-kit';
import { LabError } from '@lab/core';
import {
  CLASSIFICATION_CSV_HEADER,
  type Classification,
  classificationCsvLine,
  classifying,
  describeCensusEntry,
  describeIdentification,
  type FileClassification,
  infoboxRows,
} from '@lab/life/ui/identify';
import { checkOneStandardInput, loadPattern, sourcesIn } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';

export interface IdentifyFlags extends PatternFlags {
  generations?: number;
  json?: boolean;
  csv?: boolean;
}

const CENSUS_HEADINGS: Partial<Record<Classification['kind'], string>> = {
  gun: 'Fires in each period:',
  rake: 'Sends out in each period:',
  puffer: 'Leaves in each period:',
};

function report(answer: Classification): string[] {
  const advice = answer.examined && !answer.grows ? '; a larger -n looks further' : '';
  const lines = [describeIdentification(answer) + advice, ...infoboxRows(answer).map((row) => row.join(': '))];
  if (!answer.census) return lines;
  const census = answer.census.map((entry) => `${String(entry.count).padStart(6)}  ${describeCensusEntry(entry)}`);
  return [...lines, CENSUS_HEADINGS[answer.kind] ?? 'Left:', ...census];
}

async function classifySource(
  source: string | undefined,
  label: string,
  flags: IdentifyFlags,
): Promise<Classification> {
  const { pattern } = await loadPattern(source, flags);
  return runWork(label, classifying(pattern, flags));
}

async function classifyFile(file: string, label: string, flags: IdentifyFlags): Promise<FileClassification> {
  try {
    return { file, ...(await classifySource(file, label, flags)) };
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    return { file, error: error.message };
  }
}

function printLine(result: FileClassification, { json, csv }: IdentifyFlags): void {
  if (json) printJson(result);
  else if (csv) print(classificationCsvLine(result));
  else if ('error' in result) print(`${result.file}: Error: ${result.error}`);
  else print(`${result.file}: ${describeIdentification(result)}${result.name ? ` (${result.name})` : ''}`);
}

async function identifyMany(files: string[], flags: IdentifyFlags): Promise<void> {
  if (flags.csv) print(CLASSIFICATION_CSV_HEADER);
  let failures = 0;
  for (const [index, file] of files.entries()) {
    const result = await classifyFile(file, `Identifying ${index + 1} of ${files.length}`, flags);
    if ('error' in result) failures++;
    printLine(result, flags);
  }
  if (failures > 0)
    throw new LabError('unreadable', `${failures} of ${plural(files.length, 'pattern')} could not be read`);
}

export async function identify(sources: string[], flags: IdentifyFlags): Promise<void> {
  checkOneStandardInput(sources);
  const files = sources.flatMap(sourcesIn);
  if (files.length > 0 && (flags.csv || sources.length > 1 || files[0] !== sources[0]))
    return identifyMany(files, flags);
  const answer = await classifySource(sources[0], 'Identifying', flags);
  if (flags.csv)
    print(
      [CLASSIFICATION_CSV_HEADER, classificationCsvLine({ file: flags.soup ? 'soup' : 'text', ...answer })].join('\n'),
    );
  else if (flags.json) printJson(answer);
  else print(report(answer).join('\n'));
}
