import { print, printJson, runWork } from '@lab/cli-kit';
import { describeCensusEntry, describeIdentification, type Identification, identifying } from '@lab/life';
import { loadPattern } from '@lab/life-cli/load-pattern';
import type { PatternFlags } from '@lab/life-cli/pattern-options';

export interface IdentifyFlags extends PatternFlags {
  generations?: number;
  json?: boolean;
}

function report(answer: Identification): string[] {
  const advice = answer.examined ? '; a larger -n looks further' : '';
  const lines = [describeIdentification(answer) + advice];
  if (answer.name) lines.push(`Name: ${answer.name}`);
  if (answer.apgcode) lines.push(`apgcode: ${answer.apgcode}`);
  if (!answer.census) return lines;
  const census = answer.census.map((entry) => `${String(entry.count).padStart(6)}  ${describeCensusEntry(entry)}`);
  return [...lines, answer.kind === 'gun' ? 'Fires in each period:' : 'Left:', ...census];
}

export async function identify(source: string | undefined, flags: IdentifyFlags): Promise<void> {
  const { pattern } = await loadPattern(source, flags);
  const answer = await runWork('Identifying', identifying(pattern, flags));
  if (flags.json) printJson(answer);
  else print(report(answer).join('\n'));
}
