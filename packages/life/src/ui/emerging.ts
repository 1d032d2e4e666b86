export { EMERGING_CELLS, emerge, emerging } from '../emerging/emerge';
