// Beam search over partial keys, after Nuhn, Schamper and Ney, "Beam Search for Solving Substitution Ciphers" (2013).
import { english } from '../model/english';
import { CLASS_COUNT, EMPTY_CONTEXT, type LetterModel, UNITS_PER_NAT } from '../model/letter-model';
import { CLASS_OF, COST_BEYOND_CLASS, isCapital, LETTER_COUNT, MEMBERS, UNKNOWN } from './characters';
import { planSteps, type Step } from './plan';
import { type Guess, OPEN, type Sample } from './sample';

/** A partial key this many nats behind the best is dropped, even if there is room for it. */
const MARGIN = 28;
const MARGIN_PER_SYMBOL = 0.06;
/** Most coin texts have no capitals, so each one costs this many nats to bring in. */
const CAPITAL_COST = 3;

/** Partial keys, one after another in `guesses`, and their costs in units. */
interface Beam {
  guesses: Uint8Array;
  costs: Int32Array;
}

/** The ways to extend a beam by one symbol. */
class Extensions {
  readonly parents: Int32Array;
  readonly characters: Uint8Array;
  readonly costs: Int32Array;
  count: number = 0;
  lowest: number = 0;

  constructor(width: number) {
    this.parents = new Int32Array(width * CLASS_COUNT);
    this.characters = new Uint8Array(width * CLASS_COUNT);
    this.costs = new Int32Array(width * CLASS_COUNT);
  }
}

export function letterModelFor({ kind }: Sample): LetterModel {
  return kind === 'unspaced' ? english.unspaced() : english.spaced();
}

function extend(sample: Sample, { guesses, costs }: Beam, step: Step, margin: number, out: Extensions): void {
  const { rows, costs: gramCosts } = letterModelFor(sample);
  const { symbol, gained, lost } = step;
  const size = sample.given.length;
  const withMarks = sample.kind === 'coins';
  const symbolCount = withMarks ? size : sample.names.length;
  const ownCosts = Int32Array.from(
    COST_BEYOND_CLASS,
    (nats, character) => (nats * sample.uses[symbol] + (isCapital(character) ? CAPITAL_COST : 0)) * UNITS_PER_NAT,
  );
  const takenBy = new Int32Array(256).fill(-1);
  const classes = new Uint8Array(size);
  const options = new Uint8Array(CLASS_COUNT);
  const optionClasses = new Uint8Array(CLASS_COUNT);
  const totals = new Int32Array(CLASS_COUNT);
  let count = 0;
  let lowest = 2 ** 29;
  for (let parent = 0; parent < costs.length; parent++) {
    for (let other = 0; other < size; other++) {
      const character = guesses[parent * size + other];
      classes[other] = character === OPEN ? 0 : CLASS_OF[character];
      if (other < symbolCount && character !== UNKNOWN) takenBy[character] = parent;
    }
    let base = costs[parent];
    for (let index = 0; index < lost.length; index++) {
      const { symbols, times } = lost[index];
      let gram = EMPTY_CONTEXT;
      for (let at = 0; at < symbols.length; at++) gram = (gram << 5) | classes[symbols[at]];
      base -= times * gramCosts[rows[gram >> 5] + (gram & 31)];
    }
    // Each class offers its commonest character that is still free.
    let optionCount = 0;
    for (let group = 0; group < (withMarks ? CLASS_COUNT : LETTER_COUNT); group++) {
      const members = MEMBERS[group];
      const limit = withMarks ? members.length : 1;
      let rank = 0;
      while (rank < limit && takenBy[members[rank]] === parent) rank++;
      if (rank === limit) continue;
      options[optionCount] = members[rank];
      optionClasses[optionCount] = group;
      totals[optionCount++] = base + ownCosts[members[rank]];
    }
    for (let index = 0; index < gained.length; index++) {
      const { symbols, times } = gained[index];
      let rest = EMPTY_CONTEXT;
      let places = 0;
      for (let at = 0; at < symbols.length; at++) {
        rest = (rest << 5) | classes[symbols[at]];
        places = (places << 5) | (symbols[at] === symbol ? 1 : 0);
      }
      for (let option = 0; option < optionCount; option++) {
        const gram = rest + optionClasses[option] * places;
        totals[option] += times * gramCosts[rows[gram >> 5] + (gram & 31)];
      }
    }
    for (let option = 0; option < optionCount; option++) {
      const total = totals[option];
      if (total >= lowest + margin) continue;
      if (total < lowest) lowest = total;
      out.parents[count] = parent;
      out.characters[count] = options[option];
      out.costs[count++] = total;
    }
  }
  out.count = count;
  out.lowest = lowest;
}

/** The cheapest extensions, in order, by a counting sort. */
function select(beam: Beam, symbol: number, from: Extensions, margin: number, width: number): Beam {
  const size = beam.guesses.length / beam.costs.length;
  const starts = new Int32Array(margin + 1);
  for (let index = 0; index < from.count; index++) {
    const behind = from.costs[index] - from.lowest;
    if (behind < margin) starts[behind + 1]++;
  }
  for (let behind = 0; behind < margin; behind++) starts[behind + 1] += starts[behind];
  const costs = new Int32Array(Math.min(width, starts[margin]));
  const guesses = new Uint8Array(costs.length * size);
  for (let index = 0; index < from.count; index++) {
    const behind = from.costs[index] - from.lowest;
    if (behind >= margin || starts[behind] >= width) continue;
    const place = starts[behind]++;
    const source = from.parents[index] * size;
    for (let other = 0; other < size; other++) guesses[place * size + other] = beam.guesses[source + other];
    guesses[place * size + symbol] = from.characters[index];
    costs[place] = from.costs[index];
  }
  return { guesses, costs };
}

/** Up to `width` ways to complete `start`, best first by the letter model. */
export function beamSearch(sample: Sample, start: Guess, width: number): Guess[] {
  const margin = Math.round((MARGIN + MARGIN_PER_SYMBOL * sample.length) * UNITS_PER_NAT);
  const extensions = new Extensions(width);
  let beam: Beam = { guesses: start, costs: new Int32Array(1) };
  for (const step of planSteps(sample, start)) {
    extend(sample, beam, step, margin, extensions);
    beam = select(beam, step.symbol, extensions, margin, width);
  }
  return Array.from(beam.costs, (_, place) => beam.guesses.subarray(place * start.length, (place + 1) * start.length));
}
