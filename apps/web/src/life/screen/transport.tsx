import { readCount, ValueError } from '@lab/core';
import { type Pace, paceOf, SPEEDS } from '@lab/life/editor';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { ErrorText } from '../../ui/field';
import { messageOf } from '../../ui/message-of';
import { shown } from '../numbers';
import type { Player } from '../player';
import { usePlayer } from '../use-player';

/** The slider ends at about a million generations a frame. The keys go further. */
const SLIDER_END = SPEEDS.everyFrame + 20;

function describePace({ framesPerSecond, step }: Pace): string {
  const isEveryFrame = framesPerSecond === paceOf(SPEEDS.everyFrame).framesPerSecond;
  return isEveryFrame ? `${shown(step)} a frame` : `${framesPerSecond * Number(step)} a second`;
}

function GoTo({ player }: { player: Player }): JSX.Element {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  function go(event: Event): void {
    event.preventDefault();
    try {
      const generation = readCount(text.trim());
      const first = player.status?.first ?? 0n;
      if (generation < first) throw new ValueError(`this pattern begins at generation ${shown(first)}`);
      player.goTo(generation);
      setError(undefined);
    } catch (failure) {
      setError(messageOf(failure));
    }
  }

  return (
    <form class="life-go-to" onSubmit={go}>
      <label for="life-go-to">Go to</label>
      <input
        id="life-go-to"
        aria-label="Go to generation"
        aria-invalid={error !== undefined}
        placeholder="1000 or 1e12"
        autocomplete="off"
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit">Go</Button>
      <ErrorText>{error}</ErrorText>
    </form>
  );
}

/** The controls of time. */
export function Transport({ player }: { player: Player }): JSX.Element {
  const isPlaying = usePlayer(player, ({ isPlaying }) => isPlaying);
  const speed = usePlayer(player, ({ speed }) => speed);
  const pace = usePlayer(player, ({ pace }) => describePace(pace));
  const isAtStart = usePlayer(player, ({ status }) => status?.generation === status?.first);
  return (
    <div class="life-transport no-print">
      <div class="life-buttons">
        <Button
          kind="quiet"
          icon="restart"
          label="Back to the start"
          disabled={isAtStart}
          onClick={() => player.restart()}
        />
        <Button kind="quiet" icon="back" label="Step back" disabled={isAtStart} onClick={() => player.step(-1)} />
        <Button kind="primary" icon={isPlaying ? 'pause' : 'play'} onClick={() => player.togglePlay()}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <Button kind="quiet" icon="step" label="Step" onClick={() => player.step(1)} />
      </div>
      <label class="life-speed">
        Speed
        <input
          type="range"
          aria-label="Speed"
          min={0}
          max={SLIDER_END}
          value={speed}
          aria-valuetext={pace}
          onInput={(event) => player.setSpeed(event.currentTarget.valueAsNumber)}
        />
        <span class="hint">{pace}</span>
      </label>
      <GoTo player={player} />
    </div>
  );
}
