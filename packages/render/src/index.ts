export { LabError } from '@lab/core';
export type { Encoder } from './encoder';
export type { Frame, Style } from './frame';
export { encodeGif, GifEncoder, streamGif } from './gif/encode';
export { ApngEncoder, encodeApng } from './png/animated';
export { encodePng } from './png/encode';
export { encodeSvg } from './svg/encode';
