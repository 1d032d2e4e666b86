export { directionOf } from '../pattern/direction';
