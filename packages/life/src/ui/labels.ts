export { LINE_HEIGHT } from '../script/labels';
export { SCRIPT_SIZE } from '../script/script';
