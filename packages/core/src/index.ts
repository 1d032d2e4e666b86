export { concatBytes, crc32 } from './bytes';
export { LabError, type LabErrorOptions, quote, ValueError } from './errors';
export { Random, type RandomSource, randomSeed } from './random';
export { decodeText, decodeWindows1252, detectEncoding, escapeXml, normalizeText, type TextEncoding } from './text';
