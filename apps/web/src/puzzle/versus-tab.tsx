import { type Level, matchState, THEME_NAMES } from '@lab/puzzle/ui/page';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useJob } from '../jobs/use-job';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Checkbox, ErrorText, Select } from '../ui/field';
import { binder, optionsOf } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { Progress } from '../ui/progress';
import type { TabProps } from '../ui/tab-props';
import { areNumbers, typedNumber } from '../ui/typed-number';
import { DuelView } from './duel-view';
import type { jobs } from './playing.worker';
import type { Duel, Handout, Workshop } from './state';

const OPPONENTS = [{ value: '', label: 'Friend' }, ...optionsOf(['easy', 'medium', 'hard'])];
const THEMES = [...optionsOf(THEME_NAMES), { value: '', label: 'My list' }];
/** The computer waits a moment, so that a player sees the two turns apart. */
const COMPUTER_PAUSE_MS = 700;

/** The game for two, and the form that starts a new one. */
export function VersusTab({ workshop, change, branch }: TabProps<Workshop, Handout>): JSX.Element {
  const { sheet, settings } = workshop;
  /** The game that the tab opens on. It becomes part of the work with its first turn. */
  const [offered, setOffered] = useState<Duel>();
  const duel = workshop.duel ?? offered;
  const dealer = useJob<typeof jobs>('playing');
  const computer = useJob<typeof jobs>('playing');
  const [form, setForm] = useState({
    opponent: duel ? (duel.match.computer?.level ?? '') : 'easy',
    theme: duel ? (duel.theme ?? '') : 'animals',
    computerFirst: false,
    seed: '',
  });
  const field = binder(form, setForm);
  const isComputersTurn = duel && matchState(duel.match) === 'computer';

  function deal(): Promise<Duel | undefined> {
    const options = { computer: (form.opponent || undefined) as Level | undefined, computerFirst: form.computerFirst };
    const seed = typedNumber(form.seed);
    return form.theme
      ? dealer.run('themedDuel', form.theme, options, seed)
      : dealer.run('ownDuel', sheet, settings, options, seed);
  }

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    const dealt = areNumbers(form.seed) && (await deal());
    if (dealt) branch({ duel: dealt });
  }

  async function letComputerPlay(playing: Duel): Promise<void> {
    const match = await computer.run('playComputer', playing);
    if (match) change({ duel: { ...playing, match } });
  }

  useLayoutEffect(() => {
    if (!duel) deal().then(setOffered);
    if (!isComputersTurn) return undefined;
    const timer = setTimeout(letComputerPlay, COMPUTER_PAUSE_MS, duel);
    return () => {
      clearTimeout(timer);
      computer.cancel();
    };
  }, [duel]);

  const newGame = (
    <form class="panel section no-print" onSubmit={onSubmit}>
      <Progress job={computer} label="The computer is thinking…" />
      <h2>New game</h2>
      <Choice label="Against a friend or the computer" options={OPPONENTS} {...field('opponent')} />
      <div class="columns">
        <Select label="Words" options={THEMES} {...field('theme')} />
        <NumberField label="Seed" placeholder="Any" {...field('seed')} />
      </div>
      {form.opponent && <Checkbox label="The computer starts" {...field('computerFirst')} />}
      <Button kind="primary" type="submit">
        Start
      </Button>
      {duel && <p class="hint">{`This game has the seed ${duel.seed}.`}</p>}
      <Progress job={dealer} label="Placing the words…" />
      <ErrorText>{dealer.error ?? computer.error}</ErrorText>
    </form>
  );
  if (!duel) return newGame;
  return (
    <DuelView duel={duel} onMatch={(match) => change({ duel: { ...duel, match } })}>
      {newGame}
    </DuelView>
  );
}
