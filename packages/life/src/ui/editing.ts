export { combinePatterns, cropPattern, movePattern, turnPattern } from '../editing/edit';
export { type Found, findingPattern, findPattern } from '../editing/find';
export { comparingPatterns, type SameOptions, samePattern } from '../editing/same';
