import { escapeControlsInJson } from '@lab/cli-kit';
import type { CipherKey } from '@lab/coin';
import { partsIn, symbolsOf } from '@lab/coin/ui';
import type { Finding } from './attack';

function toJson(value: unknown): string {
  return escapeControlsInJson(JSON.stringify(value));
}

/** A key that has no symbols is reported by its parts alone, such as `keyword`. */
export function keyObject(key: CipherKey): Record<string, string> {
  return Object.fromEntries(symbolsOf(key));
}

/** One line of JSON. Its `plaintext` may be too long to hold, so that field is written piece by piece. */
export async function* jsonReport(
  plaintext: AsyncIterable<string> | Iterable<string>,
  { key, warning, cracked }: Partial<Finding>,
  line?: number,
): AsyncGenerator<string> {
  yield '{"plaintext":"';
  for await (const piece of plaintext) yield toJson(piece).slice(1, -1);
  const otherFields = {
    segmented: cracked?.segmented,
    key: key ? keyObject(key) : {},
    confidence: cracked?.confidence ?? null,
    unsure: cracked?.unsure ?? [],
    warning: warning ?? null,
    alternatives: (cracked?.alternatives ?? []).map((other) => ({ ...other, key: keyObject(other.key) })),
    kind: cracked?.kind,
    cipher: cracked?.cipher,
    language: cracked?.language,
    ...(cracked && partsIn(cracked)),
    steps: cracked?.steps,
    line,
  };
  yield `",${toJson(otherFields).slice(1)}\n`;
}
