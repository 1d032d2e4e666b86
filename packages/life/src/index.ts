export { LabError, Random, type RandomSource } from '@lab/core';
export { type Animation, animate } from './animation/animate';
export type { AnimationFrame } from './animation/filming';
export type { AnimationOptions } from './animation/options';
export { generationBoxes } from './boxes';
export { type BuiltInPattern, builtInPattern, listBuiltInPatterns } from './built-in';
export type { Bounds } from './cells/bounds';
export { type Area, Cells } from './cells/cells';
export {
  countLiveNeighbors,
  getNextGenCell,
  getNextGenUniverse,
  getNGenerations,
  isValidUniverse,
  type Universe,
  universeToStr,
} from './classic';
export { parsePattern } from './formats/parse';
export type { PatternOptions } from './formats/settle';
export {
  type FormatOptions,
  formatPattern,
  type PatternEncoder,
  type PatternFormat,
  patternEncoder,
  type WriteOptions,
} from './formats/write';
export { generations } from './generations';
export {
  type CensusEntry,
  type Identification,
  type IdentifyOptions,
  identify,
} from './identify/identify';
export type { Pattern } from './pattern';
export { PopulationPlot } from './plot';
export type { Grid, Topology } from './rules/grid';
export { parseRule, type Rule } from './rules/rule';
export { Simulation, type SimulationOptions } from './simulation';
export { randomSoup, type SoupOptions } from './soup';
