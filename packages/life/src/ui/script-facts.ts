// What a page needs to know of scripts without reading them, and so without the engines.
export { LINE_HEIGHT } from '../script/labels';
export { SCRIPT_SIZE } from '../script/script';
export { hasScript } from '../script/words';
