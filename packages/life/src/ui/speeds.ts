export { paceOf, SPEEDS, speedNear } from '../playback/speeds';
