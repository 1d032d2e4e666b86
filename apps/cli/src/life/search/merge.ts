import { checkOutput } from '@lab/cli-kit';
import { inputName } from '@lab/cli-kit/input';
import { mergeSearchResults, type SearchResult } from '@lab/life/search';
import { deliver, type ResultFlags, readResult, withResultOutput } from './results';

export function merge(files: string[], flags: ResultFlags): Promise<void> {
  return withResultOutput(flags, async (checkLock) => {
    if (flags.output !== undefined) for (const file of files) checkOutput(flags.output, file, flags.force);
    const results: SearchResult[] = [];
    for (const file of files) results.push(await readResult(file));
    await deliver(mergeSearchResults(results, { names: files.map(inputName) }), flags, checkLock);
  });
}
