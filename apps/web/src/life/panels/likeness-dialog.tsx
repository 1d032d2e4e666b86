import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Checkbox, ErrorText, TextArea, TextField } from '../../ui/field';
import { OpenButton } from '../../ui/files';
import { Progress } from '../../ui/progress';
import type { Likeness } from '../jobs/likeness';
import { areValid, useCount } from './use-count';
import type { Intake } from './use-intake';

const MOST_WIDTH = 8192;

interface LikenessDialogProps {
  intake: Intake;
  /** It outlasts the dialog, so that a second try starts from the first. */
  likeness: Likeness;
  onLikeness(likeness: Likeness): void;
  onClose(): void;
}

/** Makes a pattern of a text or a picture, as `--text`, `--width`, `--invert` and `--emerge` do. */
export function LikenessDialog({ intake, likeness, onLikeness, onClose }: LikenessDialogProps): JSX.Element {
  const { subject, invert, emerges } = likeness;
  const width = useCount('', 1, MOST_WIDTH);
  const change = (changes: Partial<Likeness>): void => onLikeness({ ...likeness, ...changes });

  async function make(event: Event): Promise<void> {
    event.preventDefault();
    if (areValid(width) && (await intake.takeLikeness({ ...likeness, width: width.count }))) onClose();
  }

  return (
    <Dialog title="Your name or picture" onClose={onClose}>
      <form class="stack" onSubmit={make}>
        {typeof subject === 'string' ? (
          <TextArea
            label="Your text"
            rows={2}
            autofocus
            value={subject}
            onValue={(text) => change({ subject: text })}
          />
        ) : (
          <p>The picture {subject.name}</p>
        )}
        <div class="row">
          <OpenButton onFiles={([file]) => change({ subject: file })}>Choose a picture</OpenButton>
          {typeof subject !== 'string' && <Button onClick={() => change({ subject: '' })}>Write a text</Button>}
        </div>
        <Checkbox label="Gliders fly in and build it" value={emerges} onValue={(is) => change({ emerges: is })} />
        {typeof subject !== 'string' && (
          <Checkbox label="The light parts are alive" value={invert} onValue={(is) => change({ invert: is })} />
        )}
        <TextField
          label={emerges ? 'Dots across' : 'Cells across'}
          inputMode="numeric"
          placeholder="As suits it"
          {...width.field}
        />
        <ErrorText>{intake.error}</ErrorText>
        <div class="row">
          <Button kind="primary" type="submit">
            Make the pattern
          </Button>
        </div>
      </form>
      <Progress job={intake.job} label="Making" />
    </Dialog>
  );
}
