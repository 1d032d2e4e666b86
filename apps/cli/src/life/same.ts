import { print, printJson, runWork } from '@lab/cli-kit';
import { comparingPatterns, type SameOptions } from '@lab/life/ui/editing';
import { checkOneStandardInput, loadCompanion, loadPattern } from '@lab/life-cli/load-pattern';
import { noteAside } from '@lab/life-cli/notices';
import type { RuleFlags } from '@lab/life-cli/pattern-options';

export interface SameFlags extends RuleFlags, SameOptions {
  json?: boolean;
}

export async function same(first: string, second: string, flags: SameFlags): Promise<void> {
  checkOneStandardInput([first, second]);
  const { pattern } = await loadPattern(first, flags);
  const other = await loadCompanion(second, pattern, flags);
  const isSame = await runWork('Comparing', comparingPatterns(pattern, other, { ...flags, onNotice: noteAside }));
  if (flags.json) printJson({ same: isSame });
  else print(isSame ? 'The same' : 'Not the same');
}
