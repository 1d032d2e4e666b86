export { parseMask } from '../formats/mask';
