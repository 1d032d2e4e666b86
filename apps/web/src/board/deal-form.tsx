import type { DealOptions, Game, Goal } from '@lab/boardgame';
import { kindOf } from '@lab/boardgame/ui';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { binder } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { areNumbers, typedNumber } from '../ui/typed-number';

interface DealFormProps {
  /** The game in hand. What is left empty is as it is there, so that its seed alone deals it again. */
  game: Game;
  onDeal(options: DealOptions, seed?: number): void;
}

const PRESETS: { name: string; side: number; colors: number }[] = [
  { name: 'Easy', side: 4, colors: 3 },
  { name: 'Usual', side: 6, colors: 4 },
  { name: 'Hard', side: 8, colors: 6 },
  { name: 'Long', side: 12, colors: 8 },
];
const UNTYPED = { columns: '', rows: '', colors: '', seed: '' };

const GOALS: { value: Goal; label: string }[] = [
  { value: 'clear', label: 'Clear the board' },
  { value: 'three', label: 'Three of each left' },
];

/** Deals a game of a ready size at one click, or of any size, goal and seed. */
export function DealForm({ game, onDeal }: DealFormProps): JSX.Element {
  const [typed, setTyped] = useState(UNTYPED);
  const [goal, setGoal] = useState<Goal>('clear');
  const field = binder(typed, setTyped);
  const kind = kindOf(game);
  const isSameSize = typed.columns.trim() === '' && typed.rows.trim() === '';

  useLayoutEffect(() => {
    setTyped(UNTYPED);
    setGoal(game.start.goal);
  }, [game.start]);

  function dealPreset(side: number, colors: number): void {
    if (areNumbers(typed.seed)) onDeal({ size: { width: side, height: side }, colors }, typedNumber(typed.seed));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!areNumbers(...Object.values(typed))) return;
    const size = {
      width: typedNumber(typed.columns) ?? kind.size.width,
      height: typedNumber(typed.rows) ?? kind.size.height,
    };
    const colors = typedNumber(typed.colors) ?? (isSameSize ? kind.colors : undefined);
    onDeal({ size, goal, colors }, typedNumber(typed.seed));
  }

  return (
    <>
      <div class="board-presets">
        {PRESETS.map(({ name, side, colors }) => (
          <Button key={name} onClick={() => dealPreset(side, colors)}>
            {name} <span class="hint">{`${side}×${side}`}</span>
          </Button>
        ))}
      </div>
      <details>
        <summary>Another size, goal or seed</summary>
        <form class="stack" onSubmit={onSubmit}>
          <div class="columns">
            <NumberField label="Columns" placeholder={String(kind.size.width)} {...field('columns')} />
            <NumberField label="Rows" placeholder={String(kind.size.height)} {...field('rows')} />
            <NumberField
              label="Colours"
              placeholder={isSameSize ? String(kind.colors) : 'To suit the size'}
              {...field('colors')}
            />
            <NumberField label="Seed" placeholder="Any" {...field('seed')} />
          </div>
          <Choice label="Goal" options={GOALS} value={goal} onValue={setGoal} />
          <Button kind="primary" type="submit">
            Deal
          </Button>
        </form>
      </details>
    </>
  );
}
