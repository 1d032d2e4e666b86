import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import type { Player } from '../player';
import { usePlayer } from '../use-player';
import { SHORTCUTS } from './keys';

const TOOLS = [
  { value: 'move', label: 'Move', icon: 'move' },
  { value: 'draw', label: 'Draw', icon: 'pencil' },
  { value: 'erase', label: 'Erase', icon: 'eraser' },
  { value: 'select', label: 'Select', icon: 'select' },
] as const;

function KeyHelp({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <p class="hint">
        These work while the cells have the focus. The arrow keys move the view, or with another tool the cursor or the
        selection. Hold Shift to draw or select as the cursor moves. Ctrl+V opens a copied pattern, and with any tool
        but Move adds it to this one.
      </p>
      <dl class="life-keys">
        {SHORTCUTS.map(({ keys: [key], does }) => (
          <div key={key}>
            <dt>{does}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

/** The tools, undo, and the camera's buttons. */
export function Toolbar({ player }: { player: Player }): JSX.Element {
  const tool = usePlayer(player, ({ settings }) => settings.tool);
  const canUndo = usePlayer(player, ({ status }) => status?.canUndo);
  const canRedo = usePlayer(player, ({ status }) => status?.canRedo);
  const isFollowing = usePlayer(player, ({ status }) => status !== undefined && status.following !== 'off');
  const [showsHelp, setShowsHelp] = useState(false);
  return (
    <div class="life-toolbar no-print">
      <Choice label="Tool" hideLabel options={TOOLS} value={tool} onValue={(picked) => player.pick(picked)} />
      <div class="life-buttons">
        <Button
          kind="quiet"
          icon="undo"
          label="Undo"
          disabled={!canUndo}
          onClick={() => player.act((stage) => stage.editor.undo())}
        />
        <Button
          kind="quiet"
          icon="redo"
          label="Redo"
          disabled={!canRedo}
          onClick={() => player.act((stage) => stage.editor.redo())}
        />
      </div>
      <div class="life-buttons">
        <Button kind="quiet" icon="minus" label="Zoom out" onClick={() => player.act((stage) => stage.zoom(0.5))} />
        <Button kind="quiet" icon="plus" label="Zoom in" onClick={() => player.act((stage) => stage.zoom(2))} />
        <Button kind="quiet" icon="fit" label="Fit" onClick={() => player.act((stage) => stage.fit())} />
        <Button
          kind="quiet"
          icon="follow"
          title="Travel with a ship, or keep every cell in view. Select a ship first to follow only that."
          aria-pressed={isFollowing}
          onClick={() => player.act((stage) => stage.toggleFollow())}
        >
          Follow
        </Button>
        <span class="life-desktop-only">
          <Button kind="quiet" onClick={() => setShowsHelp(true)}>
            Keys
          </Button>
        </span>
      </div>
      {showsHelp && <KeyHelp onClose={() => setShowsHelp(false)} />}
    </div>
  );
}
