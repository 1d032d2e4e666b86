import type { Work } from '@lab/core';
import {
  type Classification,
  classifying,
  describeCensusEntry,
  describeIdentification,
  infoboxRows,
} from '@lab/life/ui/identify';
import { type PatternData, PopulationPlot, patternFromData, Simulation } from '@lab/life/ui/patterns';

/** A classification with its words. */
export interface Identity extends Classification {
  verdict: string;
  /** What to call each entry of the census. */
  censusNames: string[];
  infobox: [label: string, value: string][];
}

export interface Curve {
  samples: readonly (readonly [generation: bigint, population: bigint])[];
  svg: string;
}

export function* identity(data: PatternData, generations?: number): Work<Identity> {
  const found = yield* classifying(patternFromData(data), { generations });
  return {
    ...found,
    verdict: describeIdentification(found),
    infobox: infoboxRows(found),
    censusNames: found.census?.map(describeCensusEntry) ?? [],
  };
}

export function* plot(data: PatternData, generations: number): Work<Curve> {
  const curve = new PopulationPlot(new Simulation(patternFromData(data)));
  for (const reached of curve.advancing(generations)) yield Number(reached - data.generation) / generations;
  return { samples: curve.samples, svg: curve.toSvg() };
}
