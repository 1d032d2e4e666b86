// Compares two pictures, and compresses what changed for a GIF or a PNG.
export { bottom, findChange, left, right, setPictures, top } from './change';
export { gifData, gifRoom } from './gif';
export { FREE } from './memory';
export { pngData, pngRoom } from './png';
