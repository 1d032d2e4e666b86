export { concatBytes, crc32 } from './bytes';
export {
  checkArgument,
  checkInteger,
  checkObject,
  checkRandom,
  checkString,
  checkTextOrBytes,
  describeValue,
} from './checks';
export { readCount } from './count';
export { csvLine } from './csv';
export { LabError, type LabErrorOptions, quote, ValueError } from './errors';
export { lightOf } from './light';
export { Random, type RandomSource, randomSeed } from './random';
export { capitalize, escapeXml, groupDigits, plural } from './text';
export { finish, finishInSlices, portion, type Work, type WorkOptions } from './work';
