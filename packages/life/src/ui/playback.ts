export { generationBoxes } from '../playback/boxes';
export { Timeline } from '../playback/timeline';
export { type Sight, Viewport } from '../playback/viewport';
