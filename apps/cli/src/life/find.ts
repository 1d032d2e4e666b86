import { note, print, printJson, runWork } from '@lab/cli-kit';
import { groupDigits } from '@lab/core';
import { findingPattern } from '@lab/life/ui/editing';
import { checkOneStandardInput, loadCompanion, loadPattern } from '@lab/life-cli/load-pattern';
import { noteAside } from '@lab/life-cli/notices';
import type { PatternFlags } from '@lab/life-cli/pattern-options';

export interface FindFlags extends PatternFlags {
  json?: boolean;
}

export async function find(needleSource: string, source: string | undefined, flags: FindFlags): Promise<void> {
  checkOneStandardInput([needleSource, source]);
  const { pattern } = await loadPattern(source, flags);
  const needle = await loadCompanion(needleSource, pattern, flags);
  const found = await runWork('Searching', findingPattern(needle, pattern, { onNotice: noteAside }));
  if (flags.json) return printJson({ found });
  for (const { x, y, orientation, phase } of found) print(`${`${x},${y}`.padEnd(15)} phase ${phase}, ${orientation}`);
  note(`Found ${groupDigits(found.length)} ${found.length === 1 ? 'copy' : 'copies'}.`);
}
