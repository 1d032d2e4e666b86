export { parseCount, parseSize, parseWholeNumber, type Size, wholeNumberBetween } from './arguments';
export { inputName, namingInput, readBytes, readText } from './input';
export { Interrupted, interruptible, pause } from './interrupt';
export { type Content, checkOutput, colors, note, print, printJson, refuseToReplace, writeOutput } from './output';
export { examples, runProgram, UsageError } from './program';
export { Progress } from './progress';
export { type Key, Screen } from './screen';
export { chooseSeed, seedOption } from './seed';
export { plural, stripControls } from './text';
