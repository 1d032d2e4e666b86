// Bytes to text. It has an entry of its own, since a command that reads no file should not load the decoders.
export { ChunkDecoder } from './chunk-decoder';
export { decodeText, normalizeText } from './decode';
