import { type Hunt, huntHint, huntStanding, type Line, markLine, type Target } from '@lab/puzzle/ui/page';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { isSameCell } from '../ui/grid-cursor';
import { Icon } from '../ui/icon';
import { attempt } from '../ui/message-of';
import { DrawableGrid } from './drawable-grid';
import { hueOf } from './letter-grid';

interface HuntViewProps {
  hunt: Hunt;
  onHunt(hunt: Hunt): void;
  /** The most that hints give away. */
  help: 'none' | 'first letters' | 'whole words';
  /** More panels, under the words. */
  children?: ComponentChildren;
}

/** What the last line or hint has brought about, for as long as the hunt stays as it then was. */
interface Notes {
  hunt: Hunt;
  remark?: string;
  hinted?: Line;
}

const HOW_TO_MARK = 'Drag across a word, or tap its two ends. By keys: the arrows, and Enter at each end.';

function Entry({ target, answer, index }: { target: Target; answer?: string; index: number }): JSX.Element {
  const { word, clue, question, length, isSecret } = target;
  const label = clue ? (question ?? `${clue} (${length})`) : word;
  return (
    <li class={`${answer ? `found ${hueOf(index)}` : ''} ${clue ? 'clue' : ''}`} dir="auto">
      {answer && <Icon name="check" />}
      <span>
        {label && (answer ? <s>{label}</s> : label)}
        {!word && <strong> {answer ?? (!clue && '?')}</strong>}
        {isSecret && ' (secret)'}
        {answer && <span class="unseen"> found</span>}
      </span>
    </li>
  );
}

/** A puzzle to solve on the screen. */
export function HuntView({ hunt, onHunt, help, children }: HuntViewProps): JSX.Element {
  const [last, setNotes] = useState<Notes>();
  const notes: Notes = last?.hunt === hunt ? last : { hunt };
  const { answers, left, message } = useMemo(() => huntStanding(hunt), [hunt]);
  const { targets, blanks } = hunt;
  const listed = targets.filter(({ isSecret }) => !isSecret).length;
  const ending = message ? `The letters left over say: ${message.text}` : 'You found them all!';

  function mark(line: Line): void {
    const { value: next, fault } = attempt(() => markLine(hunt, line));
    if (next) {
      const index = next.targets.findIndex((target, at) => target !== targets[at]);
      setNotes({ hunt: next, remark: `Found ${targets[index].word ?? huntStanding(next).answers[index]}.` });
      onHunt(next);
    } else {
      setNotes({ ...notes, remark: isSameCell(line.from, line.to) ? undefined : fault });
    }
  }

  function hint(): void {
    const found = huntHint(hunt);
    if (!found) return;
    const { word, clue } = targets[found.index];
    const { row, column } = found.line.from;
    const named = word ?? clue;
    const remark = `${named ? `“${named}”` : 'A word'} starts at the ring: ${row + 1} down, ${column + 1} across.`;
    setNotes({ hunt, remark, hinted: found.line });
  }

  const { hinted } = notes;
  const offered = help === 'whole words' ? hinted : undefined;
  return (
    <div class="split">
      <section class="panel section puzzle-stage">
        <h2 dir="auto">{hunt.title || 'Word search'}</h2>
        {hunt.instruction && (
          <p class="puzzle-instruction" dir="auto" lang={hunt.language}>
            {hunt.instruction}
          </p>
        )}
        <DrawableGrid
          grid={hunt.grid}
          loops={targets.flatMap(({ found }, index) => (found ? { ...found, look: hueOf(index) } : []))}
          ringed={hinted ? [hinted.from] : message?.cells}
          onLine={mark}
        />
        <p class={`status ${left === 0 ? 'won' : 'no-print'}`} role="status">
          {left === 0 ? ending : (notes.remark ?? HOW_TO_MARK)}
        </p>
      </section>
      <div class="stack">
        <section class="panel section">
          <h2>{`${listed - left} of ${listed} found`}</h2>
          <ul class="puzzle-words" lang={hunt.language}>
            {targets.map(
              (target, index) =>
                (target.found || !target.isSecret) && (
                  <Entry key={index} {...{ target, index }} answer={answers[index]} />
                ),
            )}
          </ul>
          {blanks.length > 0 && !message && (
            <p class="hint">When all are found, the letters left over spell a message.</p>
          )}
          <div class="row">
            {help !== 'none' && (
              <Button icon="hint" disabled={left === 0} onClick={offered ? () => mark(offered) : hint}>
                {offered ? 'Show the word' : 'Hint'}
              </Button>
            )}
            <Button
              icon="restart"
              disabled={!targets.some(({ found }) => found)}
              onClick={() => onHunt({ ...hunt, targets: targets.map((target) => ({ ...target, found: undefined })) })}
            >
              Start again
            </Button>
          </div>
        </section>
        {children}
      </div>
    </div>
  );
}
