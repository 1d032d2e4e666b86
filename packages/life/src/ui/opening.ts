export { openPattern } from '../opening/open';
export type { OpenOptions } from '../opening/options';
