import { languageName } from '@lab/coin';
import { describeCipher, UNREAD } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { Button } from '../ui/button';
import { messageOf } from '../ui/message-of';
import type { Cracked } from './cracking.worker';
import type { Letters } from './state';

/** Other readings are folded away unless one of them is at least this likely. */
const WORTH_SHOWING = 0.01;

/** A cracked text, how far to trust it, and what else it might say. */
export function Reading({ cracked, onChoose }: { cracked: Cracked; onChoose(letters: Letters): void }): JSX.Element {
  const { solution, spans, remarks, choices } = cracked;
  const isUnread = solution.confidence < UNREAD && solution.warning !== null;
  return (
    <>
      <h2>{isUnread ? 'Not read' : `${describeCipher(solution)} · ${languageName(solution.language)}`}</h2>
      {isUnread && <p class="coin-warning">{messageOf(`${solution.warning}.`)}</p>}
      <p class="coin-text" lang={solution.language} translate={false}>
        {spans.map(({ text, isUnsure }, index) => (isUnsure ? <mark key={index}>{text}</mark> : text))}
      </p>
      <dl class="coin-remarks">
        {remarks
          .filter(({ topic }) => !isUnread || topic !== 'warning')
          .map(({ topic, label, text }) => (
            <div key={label} data-topic={topic}>
              <dt>{label}</dt>
              <dd>{topic === 'warning' ? messageOf(text) : text}</dd>
            </div>
          ))}
      </dl>
      {choices.length > 0 && (
        <details open={choices[0].probability >= WORTH_SHOWING}>
          <summary>Other readings</summary>
          <dl class="coin-remarks">
            {choices.map(({ label, text, letters }) => (
              <div key={text}>
                <dt>{label}</dt>
                <dd class="coin-choice">
                  {text}
                  <Button label={`Choose ${text}`} onClick={() => onChoose(Object.fromEntries(letters))}>
                    Choose
                  </Button>
                </dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}
