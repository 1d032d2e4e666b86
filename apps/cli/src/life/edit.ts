import { checkOutput } from '@lab/cli-kit';
import { LabError } from '@lab/core';
import { combinePatterns, cropPattern, movePattern, turnPattern } from '@lab/life/ui/editing';
import { type Pattern, Simulation } from '@lab/life/ui/patterns';
import { checkOneStandardInput, loadCompanion, loadPattern } from '@lab/life-cli/load-pattern';
import { noteAside } from '@lab/life-cli/notices';
import type { PatternFlags } from '@lab/life-cli/pattern-options';
import { follow } from './advance';
import type { EditStep } from './edit-steps';
import { saverFor } from './save';

export interface EditFlags extends PatternFlags {
  output?: string;
  force?: boolean;
}

type Combining = EditStep & { kind: 'combine' };

async function advance(pattern: Pattern, generations: bigint): Promise<Pattern> {
  const simulation = new Simulation(pattern);
  const stop = await follow(simulation.advancing(generations), simulation.generation, generations);
  if (stop) throw stop;
  return simulation.pattern;
}

function combine(base: Pattern, other: Pattern, { combination, source, offset }: Combining): Pattern {
  try {
    return combinePatterns(base, other, combination, offset);
  } catch (error) {
    if (!(error instanceof LabError)) throw error;
    const advice = error.code === 'different-rules' ? '; --rule gives all of them one' : '';
    throw new LabError(error.code, `--${combination} ${source}: ${error.message}${advice}`);
  }
}

function apply(step: EditStep, pattern: Pattern, others: Map<string, Pattern>): Pattern | Promise<Pattern> {
  switch (step.kind) {
    case 'turn':
      return turnPattern(pattern, step.orientation, { onNotice: noteAside });
    case 'move':
      return movePattern(pattern, step.offset.x, step.offset.y, { onNotice: noteAside });
    case 'crop':
      return cropPattern(pattern, step.area);
    case 'advance':
      return advance(pattern, step.generations);
    case 'combine':
      return combine(pattern, others.get(step.source) as Pattern, step);
  }
}

export async function edit(source: string | undefined, steps: EditStep[], flags: EditFlags): Promise<void> {
  const { output = '-', force } = flags;
  const otherSources = new Set(steps.flatMap((step) => (step.kind === 'combine' ? [step.source] : [])));
  checkOneStandardInput([source, ...otherSources]);
  const save = saverFor(output, source, force);
  for (const other of otherSources) checkOutput(output, other, force);

  // All the patterns are read before the first step, so that a wrong name does not waste a long run.
  let { pattern } = await loadPattern(source, flags);
  const others = new Map<string, Pattern>();
  for (const other of otherSources) others.set(other, await loadCompanion(other, pattern, flags));
  for (const step of steps) pattern = await apply(step, pattern, others);
  await save(pattern);
}
