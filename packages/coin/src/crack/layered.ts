// Puts the layers that were undone together with what the cracker made of the text under them.
import { describeSettings } from '../keys/settings';
import { symbolsOf } from '../keys/table';
import type { Chain } from '../layers/chains';
import { type Peel, type Step, stepFor } from '../layers/peel';
import { CONFIDENT } from './confidence';
import type { Cracked, Solution } from './result';

/** In nats for each letter: a reading that costs more than the first is partly wrong, and at the second wholly. */
const [SOUND, BROKEN] = [2.45, 3.2];
/** These searches judge by letters alone, so a rare part of the key may be wrong where all else is right. */
const MOST_CONFIDENCE = 0.89;
/** A key that cost more nats than this to find has such parts. */
const LARGE_KEY = 30;

function lastStep(cracked: Cracked): Step {
  const hasParts = describeSettings(cracked).includes(',');
  const pairs = [...symbolsOf(cracked.key)].sort((a, b) => a[1].localeCompare(b[1], 'en'));
  return stepFor(cracked, hasParts ? undefined : pairs.map((pair) => pair.join('=')).join(' '));
}

/** How far the layers themselves are to be trusted. */
function trustIn({ cost, lead, peels }: Chain): number {
  const trust = Math.min(1, (BROKEN - cost) / (BROKEN - SOUND)) / (1 + Math.exp(-lead / 2));
  return Math.min(trust, peels.some(({ keyCost }) => keyCost > LARGE_KEY) ? MOST_CONFIDENCE : 1);
}

/** `cracked` is the result for `text`, which is what the last of the peels left. */
export function layered(cracked: Cracked, text: string, peels: Peel[], chain?: Chain): Solution {
  const isPlain = cracked.plaintext === text;
  const steps = [...peels.map(({ step }) => step), ...(isPlain ? [] : [lastStep(cracked)])];
  if (peels.length === 0) return { ...cracked, steps };
  const doubt = peels.find((peel) => peel.doubt)?.doubt;
  const trust = Math.min(chain ? trustIn(chain) : 1, doubt ? CONFIDENT - 0.01 : 1);
  const confidence = Math.floor(1000 * Math.min(cracked.confidence, trust)) / 1000;
  const ownWarning = doubt ?? 'part of this reading may be wrong';
  const warning = (isPlain ? null : cracked.warning) ?? (confidence < CONFIDENT ? ownWarning : null);
  const { found } = peels[peels.length - 1];
  const frameOf = (ciphertext: string): Solution['inner'] => ({ before: '', ciphertext, after: '' });
  if (!isPlain || !found) return { ...cracked, confidence, warning, steps, inner: frameOf(text) };
  const { kind, plaintext, segmented, language } = cracked;
  const { ciphertext, ...keyed } = found;
  const result = { kind, plaintext, ...(segmented && { segmented }), ...keyed, confidence, unsure: [], warning };
  return { ...result, alternatives: [], language, steps, inner: frameOf(ciphertext) };
}
