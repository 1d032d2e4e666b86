export { LabError } from '@lab/core';
export type { Frame, Style } from './frame';
export { encodeGif, GifEncoder, streamGif } from './gif/encode';
export { encodePng } from './png';
