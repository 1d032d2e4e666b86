export { encodeVideo, type VideoOptions } from './ffmpeg';
export type { Film } from './picture-file';
export type { VideoFormat } from './video';
export type { Video } from './video-size';
