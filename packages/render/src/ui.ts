// What only Lab's own commands and page need. It is promised to nobody.
export { parseColor } from './color';
export { PICTURE_FORMATS, type PictureFormat } from './formats';
export { type Film, type Piece, pictureBytes, streamPicture } from './picture-file';
export { PngSeries } from './png/encode';
export {
  isVideoFormat,
  ratesOf,
  VIDEO_FORMATS,
  type VideoFormat,
  videoPictures,
} from './video';
export { type Video, videoWithin } from './video-size';
