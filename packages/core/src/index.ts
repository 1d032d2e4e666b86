export { concatBytes, crc32 } from './bytes';
export { ChunkDecoder } from './chunk-decoder';
export { decodeText, normalizeText } from './decode';
export { decodeWindows1252, detectEncoding, type TextEncoding } from './detect-encoding';
export { LabError, type LabErrorOptions, quote, ValueError } from './errors';
export { Random, type RandomSource, randomSeed } from './random';
export { escapeXml, groupDigits } from './text';
export { finish, finishInSlices, portion, type Work, type WorkOptions } from './work';
