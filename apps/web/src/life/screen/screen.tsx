import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/clipboard';
import { ErrorText } from '../../ui/field';
import { messageOf } from '../../ui/message-of';
import { tell } from '../../ui/notices';
import { Progress } from '../../ui/progress';
import { useLifeJob } from '../jobs/use-life-job';
import type { Player } from '../player';
import { usePlayer } from '../use-player';
import { Canvas } from './canvas';
import { onKey } from './keys';
import { Journey, Readout } from './readout';
import { ToolOptions } from './tool-options';
import { Toolbar } from './toolbar';
import { Transport } from './transport';

/** The cells, with the tools above them and the controls of time below. */
export function Screen({ player }: { player: Player }): JSX.Element {
  const error = usePlayer(player, ({ error }) => error);
  const isSearching = usePlayer(player, ({ status }) => status?.following === 'searching');
  const writing = useLifeJob();

  async function selectedText(): Promise<string | undefined> {
    const file = await writing.run('savePattern', await player.stage.subject('chosen'), 'rle');
    if (writing.error) throw new Error(writing.error);
    return file?.blob.text();
  }

  async function copy(): Promise<void> {
    const { outcome } = await copyText(selectedText());
    if (outcome !== 'copied') throw new Error('the browser allows no copying here; the Save tab can show the text');
    tell('Copied');
  }

  return (
    <section class="life-screen" aria-label="The pattern" onKeyDown={(event) => onKey(event, player, { copy })}>
      <Toolbar player={player} />
      <div class="life-cells">
        <Canvas player={player} />
        <Readout player={player} />
        <div class="life-overlays no-print">
          {error && (
            <div class="life-overlay">
              <ErrorText>{messageOf(error)}</ErrorText>
              <Button kind="quiet" icon="close" label="Dismiss" onClick={() => player.report()} />
            </div>
          )}
          {isSearching && (
            <div class="life-overlay life-journey late">
              <Progress
                job={{ running: true, progress: undefined, cancel: () => player.act((stage) => stage.toggleFollow()) }}
                label="Looking for a ship"
              />
            </div>
          )}
          <Journey player={player} />
          <ToolOptions player={player} selectedText={selectedText} />
        </div>
      </div>
      <Transport player={player} />
    </section>
  );
}
