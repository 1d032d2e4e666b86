// Counts what the models cannot see, because they read only folded text: which character a fold or a class stands for,
// and where capitals go.
import { type Alphabet, CLAUSE_ENDS, SENTENCE_ENDS } from '../../src/language/alphabet';
import { Characters, capitalsOf } from '../../src/language/characters';
import type { CapitalCosts, CharacterCosts } from '../../src/language/weights';
import type { Document, Sources } from './sources';

/**
 * Writers differ far more in their marks than in their letters, and the training text may have no curly quotation mark
 * at all. So this much of a group's probability is shared evenly among its marks.
 */
const EVEN_SHARE = 0.1;

/** The cost of something that happened `count` times in `total`. Adding one keeps what never happened possible. */
function costOf(count: number, total: number): number {
  return -Math.log((count + 1) / (total + 2));
}

/** For each of the language's characters, how often the documents use it. */
function countCharacters(documents: { text: string }[], characters: Characters): number[] {
  const byCodeUnit = new Float64Array(0x10000);
  for (const { text } of documents) {
    for (let at = 0; at < text.length; at++) byCodeUnit[text.charCodeAt(at)]++;
  }
  return Array.from(characters.all, (character) => byCodeUnit[character.charCodeAt(0)]);
}

function sumOf(counts: number[], indexes: number[]): number {
  return indexes.reduce((sum, index) => sum + counts[index], 0);
}

/**
 * For each mark between clauses, by how many nats the models overrate it. They learn mostly from old books, which have
 * more commas and semicolons to each full stop than recent texts do.
 */
function clauseMarkDrift(documents: Document[], counts: number[], characters: Characters): Map<string, number> {
  const recent = documents.filter(({ isRecent }) => isRecent);
  if (recent.length === 0) return new Map();
  const recentCounts = countCharacters(recent, characters);
  const perFullStop = (some: number[], mark: string): number =>
    (some[characters.indexOf(mark)] + 1) / (some[characters.indexOf('.')] + 1);
  const driftOf = (mark: string): number => Math.log(perFullStop(counts, mark) / perFullStop(recentCounts, mark));
  return new Map(Array.from(CLAUSE_ENDS, (mark) => [mark, Math.max(0, driftOf(mark))]));
}

export function countCharacterCosts({ documents, accentSample }: Sources, alphabet: Alphabet): CharacterCosts {
  const characters = new Characters(alphabet, { beyondClass: {}, beyondFolded: {} });
  const counts = countCharacters(documents, characters);
  const accentCounts = accentSample === undefined ? counts : countCharacters([{ text: accentSample }], characters);
  const drift = clauseMarkDrift(documents, counts, characters);
  const indexes = [...counts.keys()];
  const letters = indexes.filter((index) => characters.classes[index] < characters.letterCount);
  const capitals = letters.filter((index) => characters.isCapital(index));
  const capitalCost = costOf(sumOf(counts, capitals), sumOf(counts, letters));

  /** The cost of a character among all those that `groups` gives the same number. */
  const costAmong = (index: number, groups: Uint8Array): number => {
    const group = indexes.filter((other) => groups[other] === groups[index]);
    const isAccentedLetter = letters.includes(index);
    if (isAccentedLetter) return costOf(accentCounts[index], sumOf(accentCounts, group));
    const share = (counts[index] + 1) / (sumOf(counts, group) + group.length);
    return -Math.log((1 - EVEN_SHARE) * share + EVEN_SHARE / group.length) + (drift.get(characters.all[index]) ?? 0);
  };

  const costs: CharacterCosts = { beyondClass: {}, beyondFolded: {} };
  for (const [index, character] of [...characters.all].entries()) {
    // Small letters and the space are free, since most messages are one line in lower case.
    if (index < characters.letterCount || index === characters.space) continue;
    if (characters.isCapital(index)) {
      costs.beyondClass[character] = capitalCost;
    } else {
      costs.beyondClass[character] = costAmong(index, characters.classes);
      costs.beyondFolded[character] = costAmong(index, characters.codes);
    }
  }
  return costs;
}

export function countCapitalCosts(documents: Document[], alphabet: Alphabet): CapitalCosts {
  const capitals = capitalsOf(alphabet);
  const opening = { letters: 0, capitals: 0 };
  const inSentence = { letters: 0, capitals: 0 };
  const inWord = { letters: 0, capitals: 0 };
  for (const { text } of documents) {
    // The kind of place that the next letter will be in.
    let place = opening;
    for (const character of text) {
      const isCapital = capitals.includes(character);
      if (isCapital || alphabet.isLetter(character)) {
        place.letters++;
        if (isCapital) place.capitals++;
        place = inWord;
      } else if (SENTENCE_ENDS.includes(character)) {
        place = opening;
      } else if (place === inWord) {
        place = inSentence;
      }
    }
  }
  return {
    inWord: costOf(inWord.capitals, inWord.letters),
    inSentence: costOf(inSentence.capitals, inSentence.letters),
    missing: costOf(opening.letters - opening.capitals, opening.letters),
  };
}
