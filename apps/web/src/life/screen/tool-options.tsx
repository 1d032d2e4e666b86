// What floats over the cells for the tool in hand: the pen's state, or what can be done with a selection.
import type { Orientation } from '@lab/life/ui/patterns';
import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import type { Player } from '../player';
import { usePlayer } from '../use-player';
import { selectAll } from './keys';

function PenPicker({ player }: { player: Player }): JSX.Element | null {
  const pen = usePlayer(player, ({ settings }) => settings.pen);
  const states = usePlayer(player, ({ description }) => description?.states);
  if (!states || states.length === 2) return null;
  return (
    <div class="life-overlay life-options">
      <span class="life-swatch" style={{ background: states[pen].color }} />
      <select
        aria-label="State to draw"
        value={pen}
        onChange={(event) => player.set({ pen: Number(event.currentTarget.value) })}
      >
        {states.slice(1).map(({ name }, index) => (
          <option key={index + 1} value={index + 1}>
            State {index + 1}
            {name && `: ${name}`}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SelectionProps {
  player: Player;
  /** The selected cells as RLE. */
  selectedText(): Promise<string | undefined>;
}

function SelectionButtons({ player, selectedText }: SelectionProps): JSX.Element {
  const disabled = usePlayer(player, ({ status }) => !status?.selection);
  const turn = (orientation: Orientation) => () => player.act((stage) => stage.editor.turnSelection(orientation));
  const common = { kind: 'quiet', disabled } as const;
  return (
    <div class="life-overlay life-options">
      <Button kind="quiet" aria-label="Select all" onClick={() => selectAll(player)}>
        All
      </Button>
      <Button {...common} icon="turn" label="Turn clockwise" onClick={turn('rotate 90')} />
      <Button {...common} icon="flipAcross" label="Flip left to right" onClick={turn('flip horizontal')} />
      <Button {...common} icon="flipDown" label="Flip top to bottom" onClick={turn('flip vertical')} />
      <Button
        {...common}
        icon="copy"
        label="Duplicate"
        onClick={() => player.act((stage) => stage.duplicateSelection())}
      />
      <CopyButton {...common} icon="paste" label="Copy the selection as RLE" text={selectedText} />
      <Button
        {...common}
        icon="trash"
        label="Delete the selection"
        onClick={() => player.act((stage) => stage.editor.eraseSelection())}
      />
    </div>
  );
}

export function ToolOptions(props: SelectionProps): JSX.Element | null {
  const tool = usePlayer(props.player, ({ settings }) => settings.tool);
  if (tool === 'draw') return <PenPicker player={props.player} />;
  return tool === 'select' ? <SelectionButtons {...props} /> : null;
}
