import { inputName } from '@lab/cli-kit/input';
import { mergeSearchResults, type SearchResult } from '@lab/life/search';
import { checkResultOutput, deliver, type ResultFlags, readResult } from './results';

export async function merge(files: string[], flags: ResultFlags): Promise<void> {
  checkResultOutput(flags, files);
  const results: SearchResult[] = [];
  for (const file of files) results.push(await readResult(file));
  await deliver(mergeSearchResults(results, { names: files.map(inputName) }), flags);
}
