import { groupDigits } from '@lab/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFormJob } from '../jobs/use-form-job';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { useSaver } from '../jobs/use-saver';
import { Button } from '../ui/button';
import { ErrorText, TextArea } from '../ui/field';
import { DropTarget, OpenButton } from '../ui/files';
import { binder } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { Progress } from '../ui/progress';
import { Remarks } from '../ui/remarks';
import type { TabProps } from '../ui/tab-props';
import { FoundWords } from './found-words';
import { hueOf } from './letter-grid';
import type { jobs, Solved } from './playing.worker';
import type { Handout, SolverForm, Workshop } from './state';

function Findings({ grid, found, missing, counts }: Solved): JSX.Element {
  return (
    <>
      <FoundWords isNumbered grid={grid} found={found} />
      {missing.length > 0 && (
        <p class="puzzle-missing">
          <strong>Missing:</strong> {missing.join(', ')}
          {counts.missing > missing.length && ` and ${groupDigits(counts.missing - missing.length)} more`}
        </p>
      )}
      {found.length > 0 && (
        <table aria-label="Finds">
          <thead>
            <tr>
              {['Word', 'Row', 'Column', 'Direction'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.map(({ word, row, column, direction }, index) => (
              <tr key={index}>
                <td class={`puzzle-find ${hueOf(index)}`}>{word}</td>
                <td>{row}</td>
                <td>{column}</td>
                <td>{direction}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {counts.finds > found.length && (
        <p class="hint">{`These are the first of ${groupDigits(counts.finds)} finds. The report has them all.`}</p>
      )}
    </>
  );
}

/** Finds words in a grid that was made elsewhere. */
export function SolverTab({ workshop: { solver }, change, branch }: TabProps<Workshop, Handout>): JSX.Element {
  const [dictionary, setDictionary] = useState<File>();
  const finder = useJob<typeof jobs>('playing');
  const files = useFormJob<typeof jobs>('playing', [solver, dictionary]);
  const live = useLive(() => finder.run('solve', solver, dictionary), [solver, dictionary]);
  const { faults, isCurrent } = live;
  // The last solution is not that of a puzzle that was refused.
  const value = finder.error || Object.keys(faults).length > 0 ? undefined : live.value;
  const saver = useSaver<keyof SolverForm>([solver, dictionary]);
  const field = binder(solver, (next) => change({ solver: next }), faults);

  async function openGrid([file]: File[]): Promise<void> {
    const grid = await files.run('openText', file);
    if (grid !== undefined) branch({ solver: { ...solver, grid, words: '' } });
  }

  return (
    <div class="split panel-first">
      <section class="panel section no-print" aria-label="Puzzle to solve">
        <TextArea
          label="Grid"
          rows={9}
          class="mono"
          wrap="off"
          hint="A row a line, with or without spaces."
          {...field('grid')}
        />
        {dictionary ? (
          <div class="row">
            <p class="hint">{`The words are those of ${dictionary.name}.`}</p>
            <Button onClick={() => setDictionary(undefined)}>Type the words instead</Button>
            <ErrorText>{faults.words}</ErrorText>
          </div>
        ) : (
          <TextArea
            label="Words to find"
            rows={3}
            dir="auto"
            hint="Leave this empty if they came with the grid."
            {...field('words')}
          />
        )}
        <NumberField label="Shortest word" placeholder="Any length" {...field('minLength')} />
        <div class="row">
          <OpenButton onFiles={openGrid}>Open a puzzle</OpenButton>
          <OpenButton onFiles={([file]) => setDictionary(file)}>Open a dictionary</OpenButton>
        </div>
        <Remarks notices={value?.notices} />
      </section>
      <section class="panel section puzzle-stage" aria-label="Solution">
        <div class="row spread">
          <h2 aria-live="polite">
            {value
              ? `Found ${groupDigits(value.counts.words - value.counts.missing)} of ${groupDigits(value.counts.words)}`
              : 'Solution'}
          </h2>
          <Button icon="download" onClick={() => saver.save(files.run('report', solver, dictionary))}>
            Download the report
          </Button>
        </div>
        <Progress job={finder} label="Searching…" />
        <Progress job={files} label="Working on the file…" />
        <ErrorText>{finder.error ?? files.error}</ErrorText>
        <div class={`section ${isCurrent ? '' : 'outdated'}`}>{value && <Findings {...value} />}</div>
      </section>
      <DropTarget onFiles={openGrid}>Drop a puzzle to solve it</DropTarget>
    </div>
  );
}
