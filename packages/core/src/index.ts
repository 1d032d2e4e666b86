export { concatBytes, crc32 } from './bytes';
export { LabError, type LabErrorOptions, quote, ValueError } from './errors';
export { Random, type RandomSource, randomSeed } from './random';
export {
  decodeText,
  decodeWindows1252,
  detectEncoding,
  escapeXml,
  groupDigits,
  normalizeText,
  type TextEncoding,
} from './text';
