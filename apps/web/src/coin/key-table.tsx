import { type StoredKey, showCharacter } from '@lab/coin';
import { symbolsOf } from '@lab/coin/ui';
import type { JSX } from 'preact';

const MAX_PAIRS = 100;

/** Each letter over its symbol. Some keys have no such table. */
export function KeyTable({ cipherKey }: { cipherKey: StoredKey }): JSX.Element | null {
  const pairs = [...symbolsOf(cipherKey)].sort(([, first], [, second]) => first.localeCompare(second, 'en'));
  if (pairs.length === 0) return null;
  return (
    <dl class="coin-key" aria-label="Key" translate={false}>
      {pairs.slice(0, MAX_PAIRS).map(([symbol, letter]) => (
        <div key={symbol}>
          <dt>{showCharacter(letter)}</dt>
          <dd>{symbol}</dd>
        </div>
      ))}
    </dl>
  );
}
