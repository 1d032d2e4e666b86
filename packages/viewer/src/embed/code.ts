// The text of life-viewer.js. It is large, so load this only when it is needed.
export { VIEWER_CODE } from './code.generated';
