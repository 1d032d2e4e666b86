// Undoes the notations that a text's looks give away, one under another.
import type { Work } from '@lab/core';
import type { Language } from '../language/language';
import {
  bitLayer,
  characterCodeLayer,
  codeShiftLayer,
  digitPairLayer,
  morseLayer,
  tallyLayer,
  unreadShare,
} from './codes';
import { coordinateLayers, nihilistLayer } from './coordinates';
import { type Peel, peelWith } from './peel';
import { placesIn } from './statistics';

const MAX_NOTATIONS = 3;
/** A code is written with few signs, so a text whose opening has more different letters than this is in none. */
const MOST_CODE_LETTERS = 18;
/** A shorter text may happen to be in a code when it is read backwards. */
const SHORTEST_BACKWARDS = 200;
/** A code with a greater share of faults than this may have been written backwards. */
const FEW_FAULTS = 0.005;

function codeLayer(text: string, language: Language): Peel | undefined {
  return (
    tallyLayer(text) ??
    morseLayer(text) ??
    bitLayer(text, language) ??
    nihilistLayer(text) ??
    characterCodeLayer(text, language)
  );
}

function codeLayers(text: string, language: Language): Peel[] | undefined {
  const forwards = codeLayer(text, language);
  const faults = forwards ? unreadShare(forwards.text) : 1;
  if (faults > FEW_FAULTS && text.length >= SHORTEST_BACKWARDS) {
    const reversal = peelWith({ cipher: 'reverse' }, text);
    const backwards = codeLayer(reversal.text, language);
    if (backwards && unreadShare(backwards.text) <= FEW_FAULTS) return [reversal, backwards];
  }
  return forwards && [forwards];
}

function* outermostLayers(text: string, language: Language, mayBeNumbers: boolean): Work<Peel[] | undefined> {
  const listed = (peel?: Peel): Peel[] | undefined => peel && [peel];
  if (new Set(placesIn(text.slice(0, 1000))).size > MOST_CODE_LETTERS) return listed(codeShiftLayer(text, language));
  return (
    codeLayers(text, language) ??
    listed(codeShiftLayer(text, language)) ??
    (yield* coordinateLayers(text, language, mayBeNumbers)) ??
    listed(digitPairLayer(text))
  );
}

/** With `mayBeNumbers`, what reads as numbers for letters is left. */
export function* peelNotations(text: string, language: Language, mayBeNumbers: boolean): Work<Peel[]> {
  const peels: Peel[] = [];
  for (let round = 0; round < MAX_NOTATIONS; round++) {
    const top = peels.at(-1)?.text ?? text;
    const found = yield* outermostLayers(top, language, mayBeNumbers);
    if (!found) break;
    peels.push(...found);
  }
  return peels;
}
