import type { CrackerPlan } from '../ciphers/parts/cipher';
import { type AnyCipher, CIPHERS } from '../keys/table';
import { anySubstitution } from './any-substitution';
import { periodicKeywords } from './periodic/cracker';
import type { Cracker, Search } from './puzzle';
import { keywordAlphabets } from './rules/keyword';
import { listedAlphabets } from './rules/listed';

type SearchName = CrackerPlan['search'];

/** The searches that a cipher can name. The quick ones come first, as they may spare the others. */
const SEARCHES: { [Name in SearchName]: (cipher: AnyCipher, plan: CrackerPlan & { search: Name }) => Search } = {
  'listed-alphabets': listedAlphabets,
  'any-substitution': anySubstitution,
  'keyword-alphabet': keywordAlphabets,
  periodic: periodicKeywords,
};

function crackersOf<Name extends SearchName>(name: Name): Cracker[] {
  const isNamed = (plan: CrackerPlan): plan is CrackerPlan & { search: Name } => plan.search === name;
  const crackers = CIPHERS.flatMap((cipher) =>
    (cipher.crackers as CrackerPlan[])
      .filter(isNamed)
      .map((plan) => ({ cipher, rarity: plan.rarity, isOnRequest: plan.isOnRequest, ...SEARCHES[name](cipher, plan) })),
  );
  return crackers.sort((a, b) => a.rarity - b.rarity);
}

/** Every cipher's crackers, in the order in which they are tried. */
export const CRACKERS: readonly Cracker[] = (Object.keys(SEARCHES) as SearchName[]).flatMap(crackersOf);
