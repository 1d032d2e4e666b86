import { UsageError } from '@lab/cli-kit';
import { loadPattern } from '@lab/life-cli/load-pattern';
import { givesPattern, type PatternFlags } from '@lab/life-cli/pattern-options';
import { saverFor } from './save';

export interface ConvertFlags extends PatternFlags {
  force?: boolean;
}

export async function convert(
  first: string | undefined,
  second: string | undefined,
  flags: ConvertFlags,
): Promise<void> {
  const [source, out] = givesPattern(flags) && second === undefined ? [undefined, first] : [first, second];
  if (out === undefined) throw new UsageError('name the pattern and the file to write, such as: glider glider.rle');
  const save = saverFor(out, source, flags.force);
  await save((await loadPattern(source, flags)).pattern);
}
