// The search for a cipher that lists all its alphabets, as Caesar does.
import type { Work } from '@lab/core';
import type { ListedAlphabet } from '../../ciphers/parts/cipher';
import type { AnyCipher } from '../../keys/table';
import { once } from '../../language/language';
import type { Findings } from '../cracker';
import { hasPlaces, type Puzzle, type Search } from '../puzzle';
import { type Family, readingsOf, tryFamilies } from './family';

/** A family in which all keys are equally likely. */
function familyOf(listed: ListedAlphabet<object>[]): Family {
  return {
    readings: readingsOf(listed.map(({ alphabet }) => alphabet)),
    costs: listed.map(() => Math.log(listed.length)),
    settingsOf: (key: number): object => listed[key].settings,
  };
}

export function listedAlphabets(cipher: AnyCipher, plan: { families(): ListedAlphabet<object>[][] }): Search {
  const families = once(() => plan.families().map(familyOf));
  return {
    suits: hasPlaces,
    explainsOthers: true,
    isQuick: true,
    *search(puzzle: Puzzle, leadToBeat: number): Work<Findings | undefined> {
      yield 0;
      return tryFamilies(cipher, puzzle, families(), leadToBeat);
    },
  };
}
