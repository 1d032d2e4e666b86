// What brings in a large library, and only some commands use, has an entry of its own: see package.json.
export { plural } from '@lab/core';
export { choice, parseCount, parseSize, parseWholeNumber, type Size, wholeNumberBetween } from './arguments';
export {
  checkOutput,
  checkSeparateOutputs,
  isSameFile,
  isStandardOutput,
  isStream,
  isTerminal,
  type NamedOutput,
  refuseToReplace,
} from './destinations';
export { checkFormat, extensionOf, type OutputFormat } from './file-formats';
export { Interrupted, interruptible, pause } from './interrupt';
export { irreplaceableIn } from './irreplaceable';
export { openKeyboard } from './keyboard';
export { whileLocked } from './locked';
export { longJob, runWork } from './long-job';
export { colors, note, print, printJson } from './output';
export { examples, runProgram } from './program';
export { Progress } from './progress';
export { type Key, Screen } from './screen';
export { chooseSeed, seedOption } from './seed';
export { leftoversOf } from './series';
export { escapeControlsInJson, stripControls } from './text';
export { blamingFlags, UsageError } from './usage';
export { type Content, type Output, writeOutput, writeOutputs, writePlainOutput } from './write-output';
