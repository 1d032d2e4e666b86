import { describeScore, describeVerdict, type Mark, markSheet, summarize } from '@lab/check';
import type { JSX } from 'preact';
import { Button } from '../ui/button';
import { messageOf } from '../ui/message-of';
import { saveFile } from '../ui/save-file';

function Verdicts({ mark }: { mark: Mark }): JSX.Element {
  return (
    <div class="stack">
      {mark.errors.map((error) => (
        <p key={error} class="error">
          {messageOf(error)}
        </p>
      ))}
      {mark.functions.length > 0 && (
        <ul class="verdicts">
          {mark.functions.map((verdict) => (
            <li key={verdict.assignment + verdict.name} data-status={verdict.status}>
              <code>{verdict.name}</code> <span>{describeVerdict(verdict)}</span>
              {verdict.example && <samp>{verdict.example}</samp>}
            </li>
          ))}
        </ul>
      )}
      {mark.notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
    </div>
  );
}

/** One submission in full, or a line for each that opens. */
export function Marks({ marks }: { marks: Mark[] }): JSX.Element {
  const [first] = marks;
  if (marks.length === 1) {
    return (
      <section class="panel stack">
        <h2>{first.functions.length > 0 ? `${first.name}: ${describeScore(first)}` : first.name}</h2>
        <Verdicts mark={first} />
      </section>
    );
  }
  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{marks.length} submissions</h2>
        <Button onClick={() => saveFile({ name: 'marks.csv', content: markSheet(marks) })}>Save the mark sheet</Button>
      </div>
      {marks.map((mark) => (
        <details key={mark.name}>
          <summary>
            <b>{mark.name}</b> {summarize(mark)}
          </summary>
          <Verdicts mark={mark} />
        </details>
      ))}
    </section>
  );
}
