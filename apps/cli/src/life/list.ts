import { print, printJson } from '@lab/cli-kit';
import { listBuiltInPatterns } from '@lab/life/ui/patterns';

export function list({ json }: { json?: boolean }): void {
  const patterns = listBuiltInPatterns();
  if (json) printJson(patterns);
  else for (const { name, kind, description } of patterns) print(`${name.padEnd(29)}${kind.padEnd(17)}${description}`);
}
