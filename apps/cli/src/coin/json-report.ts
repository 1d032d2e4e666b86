import { escapeControlsInJson } from '@lab/cli-kit';
import type { Key } from '@lab/coin';
import type { Finding } from './attack';

function toJson(value: unknown): string {
  return escapeControlsInJson(JSON.stringify(value));
}

function keyObject({ symbols }: Key): Record<string, string> {
  return Object.fromEntries(symbols);
}

/** One line of JSON. Its `plaintext` may be too long to hold, so that field is written piece by piece. */
export async function* jsonReport(
  plaintext: AsyncIterable<string> | Iterable<string>,
  { key, warning, cracked }: Finding,
  line?: number,
): AsyncGenerator<string> {
  yield '{"plaintext":"';
  for await (const piece of plaintext) yield toJson(piece).slice(1, -1);
  const otherFields = {
    segmented: cracked?.segmented,
    key: keyObject(key),
    confidence: cracked?.confidence ?? null,
    unsure: cracked?.unsure ?? [],
    warning: warning ?? null,
    alternatives: (cracked?.alternatives ?? []).map((other) => ({ ...other, key: keyObject(other.key) })),
    kind: cracked?.kind,
    line,
  };
  yield `",${toJson(otherFields).slice(1)}\n`;
}
