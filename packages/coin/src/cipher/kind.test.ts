import { expect, test } from 'vitest';
import { detectKind } from './kind';

test.each([
  ['0c0MPNN0OC', 'coins'],
  ['Look at this: 0c0MPNN0OC-0cMIMNIO0P', 'coins'],
  ['Gsv jfrxp yildm ulc.', 'spaced'],
  ['ABCD EFGH IJKL MN', 'spaced'],
  ['GSVJF RXPYI\nLDMUL CQF', 'unspaced'],
  ['gsvjfrxpyildmulcqfnkh\nlevigsvozabwlt\n', 'unspaced'],
])('%j is %s', (text, kind) => expect(detectKind(text)).toBe(kind));
