export { parseDirections } from '../directions';
export { generateBookWork } from '../generator/book';
export { generateBookletWork } from '../generator/generate';
export { LIMITS } from '../generator/plan';
