// In a file with no imports, so that bundlers put the values themselves into the loops that use them.
export const TAB = 0x09;
export const NEWLINE = 0x0a;
export const SPACE = 0x20;
export const BANG = 0x21;
export const HASH = 0x23;
export const DOLLAR = 0x24;
export const DOT = 0x2e;
export const ZERO = 0x30;
export const NINE = 0x39;
export const UPPER_A = 0x41;
export const UPPER_X = 0x58;
export const LOWER_B = 0x62;
export const LOWER_O = 0x6f;
export const LOWER_P = 0x70;
export const LOWER_Y = 0x79;
