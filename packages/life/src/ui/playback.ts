export { generationBoxes } from '../playback/boxes';
export { Timeline } from '../playback/timeline';
