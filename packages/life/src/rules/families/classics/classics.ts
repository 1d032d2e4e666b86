// Well-known rules that Golly keeps in rule files. They are built in under the same names and with the same states.
import type { RuleFamily } from '../../family';
import type { Automaton } from '../../parsed-rule';
import { simplifiedName } from '../life-like/names';
import { langtonsAnt } from './langtons-ant';
import { langtonsLoops } from './langtons-loops';
import { wireWorld } from './wireworld';

const RULES: Record<string, () => Automaton> = {
  wireworld: wireWorld,
  langtonsant: langtonsAnt,
  langtonsloops: langtonsLoops,
};

function recognises(spelling: string): boolean {
  return Object.hasOwn(RULES, simplifiedName(spelling));
}

export const classics: RuleFamily = {
  recognises,
  isNickname: recognises,
  read: (spelling: string): Automaton => RULES[simplifiedName(spelling)](),
};
