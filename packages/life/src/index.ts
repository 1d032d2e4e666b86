// The commands import the parts one by one, as `@lab/life/ui/NAME`, so that each loads only the code that it uses.
export { finishInSlices, LabError, Random, type RandomSource, type Work, type WorkOptions } from '@lab/core';
export {
  countLiveNeighbors,
  getNextGenCell,
  getNextGenUniverse,
  getNGenerations,
  isValidUniverse,
  type Universe,
  universeToStr,
} from './classic';
export * from './ui/editing';
export * from './ui/identify';
export * from './ui/patterns';
export * from './ui/pictures';
export * from './ui/playback';
