import { english } from './english';
import { advance, EMPTY_CONTEXT, UNITS_PER_NAT } from './letter-model';
import { CLASS_OF_CODE, isWordCode, SPACE, tokenEnd } from './tokens';
import { NONE } from './vocabulary';

/** Nats for each character of a run of marks that is not in the vocabulary. */
const ODD_MARK_COST = 3.5;
/** Nats for a text that does not open a sentence. */
export const MID_SENTENCE_COST: number = 1.5;
/** Nats in favour of a text that ends where a sentence does, as those do that were not cut off. */
const FINISHED_GAIN = 3;
const SENTENCE_END: number = CLASS_OF_CODE['.'.charCodeAt(0)];
/** The most that a token costs when it comes again: a name is a surprise only once. */
const REPEAT_COST = 8;

function hashOf(codes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 131) + codes[at]) & 0x3fffffff;
  return hash;
}

function spellingCost(codes: Uint8Array, start: number, end: number, isWhole: boolean): number {
  if (!isWordCode(codes[end - 1])) return ODD_MARK_COST * (end - start);
  const model = english.spelling();
  let context = advance(EMPTY_CONTEXT, CLASS_OF_CODE[SPACE]);
  let units = 0;
  for (let at = start; at < end; at++) {
    units += model.cost(context, CLASS_OF_CODE[codes[at]]);
    context = advance(context, CLASS_OF_CODE[codes[at]]);
  }
  return (units + (isWhole ? model.cost(context, CLASS_OF_CODE[SPACE]) : 0)) / UNITS_PER_NAT;
}

/** The cost in nats of the first `length` codes of a folded text with single spaces, by its token pairs. */
export function spacedCost(codes: Uint8Array, length: number): number {
  const words = english.words();
  const { vocabulary } = words;
  const surprises: number[] = [];
  let total = 0;
  let previous = words.stop;
  for (let start = 0, end = 0; start < length; start = end) {
    end = tokenEnd(codes, start, length);
    if (end === start + 1 && codes[start] === SPACE) continue;
    const isLast = end === length;
    const node = vocabulary.find(codes, start, end);
    const token = node === NONE ? NONE : vocabulary.token[node];
    let cost = Number.POSITIVE_INFINITY;
    if (token === NONE) cost = words.cost(previous, NONE) + spellingCost(codes, start, end, !isLast);
    if (isLast && node !== NONE) cost = Math.min(cost, words.endingCost(previous, node));
    else if (token !== NONE) cost = words.cost(previous, token);
    if (start === 0 && token !== NONE) cost = Math.min(cost, words.loneCost(token) + MID_SENTENCE_COST);
    if (cost > REPEAT_COST) {
      const hash = hashOf(codes, start, end);
      if (isWordCode(codes[start]) && surprises.includes(hash)) cost = REPEAT_COST;
      else surprises.push(hash);
    }
    total += isLast && CLASS_OF_CODE[codes[start]] === SENTENCE_END ? cost - FINISHED_GAIN : cost;
    // A quotation mark that opens the text opens a sentence too.
    if (start > 0 || isWordCode(codes[0])) previous = token;
  }
  return total;
}
