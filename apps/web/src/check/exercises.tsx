import { listExercises, starterFile } from '@lab/check';
import type { JSX } from 'preact';
import { Button } from '../ui/button';
import { download } from '../ui/files';

async function saveStarter(assignment: string): Promise<void> {
  const { name, content } = await starterFile(assignment);
  download(name, content, 'text/x-python');
}

export function Exercises(): JSX.Element {
  return (
    <section class="panel stack no-print">
      <h2>The exercises</h2>
      {listExercises().map(({ name, title, functions }) => (
        <details key={name}>
          <summary>
            <b>{name}.py</b> {title}
          </summary>
          <dl>
            {functions.map((each) => (
              <div key={each.name}>
                <dt>
                  <code>{`${each.name}(${each.parameters.join(', ')})`}</code>
                </dt>
                <dd>{each.description}</dd>
              </div>
            ))}
          </dl>
          <Button onClick={() => saveStarter(name)}>Save {name}.py to start from</Button>
        </details>
      ))}
    </section>
  );
}
