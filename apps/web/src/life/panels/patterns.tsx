import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorldProps } from '../../shell/world';
import { Button } from '../../ui/button';
import { Checkbox, ErrorText } from '../../ui/field';
import { OpenButton } from '../../ui/files';
import { Progress } from '../../ui/progress';
import type { Likeness } from '../jobs/likeness';
import type { Player } from '../player';
import { EMPTY, type LifeState } from '../state';
import type { Opener } from '../use-opener';
import { Library } from './library';
import { LikenessDialog } from './likeness-dialog';
import { PasteDialog } from './paste-dialog';
import { SoupDialog } from './soup-dialog';
import type { Intake } from './use-intake';

interface PatternsProps extends WorldProps<LifeState> {
  player: Player;
  opener: Opener;
  intake: Intake;
}

/** Every way to get a pattern: from the library, a file, the clipboard, a name, a picture, or chance. */
export function PatternsPanel({ state, update, player, opener, intake }: PatternsProps): JSX.Element {
  const [dialog, setDialog] = useState<'likeness' | 'paste' | 'soup'>();
  const [likeness, setLikeness] = useState<Likeness>({ subject: '', invert: false, emerges: true });
  const { zip } = intake;
  const [adds, setAdds] = useState(false);

  function showDialog(which: typeof dialog): void {
    intake.forgetError();
    setDialog(which);
  }

  function pick(name: string): void {
    intake.forgetError();
    player.act(() => opener[adds ? 'insert' : 'open']({ kind: 'built-in', name }));
  }

  return (
    <div class="stack">
      <Button onClick={() => showDialog('likeness')}>Your name or picture</Button>
      <div class="life-sources">
        <OpenButton multiple onFiles={(files) => intake.takeFiles(files)}>
          Open a file
        </OpenButton>
        <Button icon="paste" onClick={() => showDialog('paste')}>
          Paste text
        </Button>
        <Button icon="shuffle" onClick={() => showDialog('soup')}>
          Random soup
        </Button>
        <Button icon="pencil" onClick={() => opener.open(EMPTY)}>
          Start empty
        </Button>
      </div>
      {!dialog && <Progress job={intake.job} label="Reading" />}
      {!dialog && <ErrorText>{intake.error}</ErrorText>}
      {zip && (
        <div class="stack" role="status">
          <p>The zip holds several patterns. Pick one:</p>
          {zip.entries.map((entry) => (
            <button key={entry} type="button" class="life-link" onClick={() => intake.takeFiles(zip.files, entry)}>
              {entry}
            </button>
          ))}
        </div>
      )}
      <Checkbox label="Add what I pick to the pattern" value={adds} onValue={setAdds} />
      <Library current={state.source.kind === 'built-in' ? state.source.name : undefined} onPick={pick} />
      {dialog === 'likeness' && (
        <LikenessDialog
          intake={intake}
          likeness={likeness}
          onLikeness={setLikeness}
          onClose={() => showDialog(undefined)}
        />
      )}
      {dialog === 'paste' && (
        <PasteDialog
          intake={intake}
          draft={state.draft}
          onDraft={(draft) => update((latest) => ({ ...latest, draft }))}
          onClose={() => showDialog(undefined)}
        />
      )}
      {dialog === 'soup' && (
        <SoupDialog opener={opener} rule={player.description?.rule ?? ''} onClose={() => showDialog(undefined)} />
      )}
    </div>
  );
}
