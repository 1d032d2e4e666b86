// What only Lab's own commands and page need. It is promised to nobody.
export { parseColor } from './color';
export { PICTURE_FORMATS, type PictureFormat } from './formats';
export { type Piece, streamPicture } from './picture-file';
export { PngSeries } from './png/encode';
