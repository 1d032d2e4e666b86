export { patternFromText, type TextOptions } from '../text/text';
