/**
 * The colour of each piece. All are in a terminal's 256-colour cube. The first few differ most, since deals use them
 * first, and B, G, O, P, R and Y are blue, green, orange, purple, red and yellow.
 */
export const PIECE_COLORS: Readonly<Record<string, string>> = Object.freeze({
  A: '#d7005f',
  B: '#005fd7',
  C: '#ffaf00',
  D: '#00d7af',
  E: '#af87ff',
  F: '#875f00',
  G: '#008700',
  H: '#ffafd7',
  I: '#87d7ff',
  J: '#afd700',
  K: '#005f5f',
  L: '#d700d7',
  M: '#d7af87',
  N: '#5f5f87',
  O: '#ff5f00',
  P: '#8700af',
  Q: '#87af87',
  R: '#d70000',
  S: '#00afd7',
  T: '#870000',
  U: '#0000af',
  V: '#5fff5f',
  W: '#d7d7d7',
  X: '#ff8787',
  Y: '#ffff00',
});
