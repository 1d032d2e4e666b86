export { openPattern } from '../opening/open';
export type { OpenOptions } from '../opening/options';
export { SeveralPatternsError } from '../opening/several-patterns';
