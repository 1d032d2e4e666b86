// Rules that list the neighbour counts for birth and survival: B3/S23, its Hensel, V and H forms, and Generations.
import { bitRule } from '../../bit-rule';
import { type RuleFamily, RuleMistake } from '../../family';
import { CELL, HEXAGONAL, MOORE, NEIGHBOURHOODS, VON_NEUMANN } from '../../neighbourhood';
import type { Automaton, BitTransition } from '../../parsed-rule';
import { admits, formatConditions, parseConditions } from './conditions';
import { ruleNamed } from './names';

export const LIFE = 'B3/S23';

const NEIGHBOURS_BY_SUFFIX: Record<string, number> = { '': MOORE, V: VON_NEUMANN, H: HEXAGONAL };

/** A word such as `WireWorld`, which could not be the start of a rule like `b3s23` or `g4b2s345`. */
const WORD = /^(?![bsg][\d/_]|(bs|sb)(\d|$))[a-z][^/]{2,}$/i;

/** Takes the number of states off a spelling such as `345/2/4`, `b2/s345/c4` or `g4b2s345`. */
function splitOffStates(text: string): { body: string; states: number } {
  const statesFirst = /^g(\d+)[/_]?(.+)$/.exec(text);
  if (statesFirst) return { body: statesFirst[2], states: Number(statesFirst[1]) };
  const statesLast = /^(.*[/_].*|.*b.*s.*|.*s.*b.*)[/_][cg]?(\d+)$/.exec(text) ?? /^(.+?)[/_]?g(\d+)$/.exec(text);
  return statesLast ? { body: statesLast[1], states: Number(statesLast[2]) } : { body: text, states: 2 };
}

/** Parts `b3/s23`, `s23b3`, `b3/23` or `23/3`. With no letters, survival comes first. */
function splitHalves(body: string): { birth: string; survival: string } {
  const halves = /[/_]/.test(body) ? body.split(/[/_]/) : body.split(/(?=[bs])/);
  const [first, second = ''] = halves;
  const repeatsLetter = /^[bs]/.test(first) && first[0] === second[0];
  if (halves.length > 2 || !/[bs/_]/.test(body) || repeatsLetter) throw new RuleMistake('write it like B3/S23');
  const isBirthFirst = first[0] === 'b' || second[0] === 's';
  return {
    birth: (isBirthFirst ? first : second).replace(/^b/, ''),
    survival: (isBirthFirst ? second : first).replace(/^s/, ''),
  };
}

function read(spelling: string): Automaton<BitTransition> {
  const lowerCase = (ruleNamed(spelling) ?? spelling).toLowerCase();
  // The neighbourhood's letter may stand before the number of states or after it.
  const [, start, letter, end = ''] = /^(.*?)([vh]?)(\/[cg]?\d+)?$/.exec(lowerCase) as RegExpExecArray;
  const suffix = letter.toUpperCase();
  const neighbours = NEIGHBOURS_BY_SUFFIX[suffix];
  const { body, states } = splitOffStates(start + end);
  const halves = splitHalves(body);
  const birth = parseConditions(halves.birth, neighbours);
  const survival = parseConditions(halves.survival, neighbours);

  const table = new Uint8Array(NEIGHBOURHOODS).map((_, cells) =>
    Number(admits(cells & CELL.CENTRE ? survival : birth, cells & neighbours)),
  );
  const born = formatConditions(birth);
  const surviving = formatConditions(survival);
  const name = states > 2 ? `${surviving}/${born}/${states}` : `B${born}/S${surviving}`;
  return bitRule(name + suffix, states, neighbours, table);
}

export const lifeLike: RuleFamily<BitTransition> = {
  recognises: (spelling: string): boolean => ruleNamed(spelling) !== undefined || !WORD.test(spelling),
  // Golly comes with a Life.rule, which is the same rule and only runs more slowly.
  isNickname: (spelling: string): boolean => (ruleNamed(spelling) ?? LIFE) !== LIFE,
  read,
};
