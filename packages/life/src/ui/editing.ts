export { combinePatterns, cropPattern, type EditOptions, movePattern, turnPattern } from '../editing/edit';
export { type FindOptions, type Found, findingPattern, findPattern } from '../editing/find';
export { comparingPatterns, type SameOptions, samePattern } from '../editing/same';
