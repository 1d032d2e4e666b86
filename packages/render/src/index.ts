export { LabError } from '@lab/core';
export type { Frame, Style } from './frame';
export { encodeGif, streamGif } from './gif/encode';
export { encodePng } from './png';
