// The inner loops of the searches for layers. src/layers/kernel.ts is the way in.
export { annealAlphabets, annealHomophones } from './letters';
export { BEST, LAYOUT, SYMBOLS, TABLE, WORDS } from './memory';
export { climbOrders, setOrders } from './orders';
export { annealSquares, setSquares, tryKeywords } from './squares';
