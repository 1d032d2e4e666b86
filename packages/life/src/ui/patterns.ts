export type { Combination } from '../algebra/combine';
export type { Orientation } from '../algebra/orientation';
export { type BuiltInPattern, builtInPattern, listBuiltInPatterns } from '../built-in/built-in';
export type { Bounds } from '../cells/bounds';
export { type Area, type CellEntry, Cells } from '../cells/cells';
export { parsePattern } from '../formats/parse';
export {
  type FormatOptions,
  formatPattern,
  type PatternEncoder,
  type PatternFormat,
  patternEncoder,
} from '../formats/write';
export type { Grid, Topology } from '../grids/grid';
export { type PatternData, patternFromData, patternToData } from '../pattern/data';
export { type NewPatternOptions, patternFromCells, patternFromMatrix, patternToMatrix } from '../pattern/make';
export type { NoticeOptions } from '../pattern/notices';
export { type Pattern, stateStyles } from '../pattern/pattern';
export type { PatternOptions } from '../pattern/settle';
export { randomSoup, type SoupOptions } from '../pattern/soup';
export type { Symmetry } from '../pattern/symmetry';
export type { StateStyle } from '../rules/legend';
export { parseRule, type Rule, type RuleOptions } from '../rules/rule';
export { generations } from '../simulation/generations';
export { PopulationPlot } from '../simulation/plot';
export { Simulation, type SimulationOptions } from '../simulation/simulation';
export type { HelperJob, Threads } from '../wasm/threads';
