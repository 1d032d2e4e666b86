// What the parts of the Save panel share.
import type { JSX } from 'preact';
import { ErrorText } from '../../ui/field';
import { messageOf } from '../../ui/message-of';
import { Progress } from '../../ui/progress';
import type { Made } from '../jobs/saving';
import type { LifeJob } from '../jobs/use-life-job';
import type { Player } from '../player';

export interface PartProps {
  player: Player;
  /** What the files are called, without an extension. */
  stem: string;
}

/** How the making of a file is going, or went. */
export function Outcome({ job, made, label }: { job: LifeJob; made: Made | undefined; label: string }): JSX.Element {
  return (
    <>
      <Progress job={job} label={label} />
      <ErrorText>{job.error}</ErrorText>
      {made?.notices.map((notice) => (
        <p key={notice} class="hint" role="status">
          {messageOf(notice)}
        </p>
      ))}
    </>
  );
}
