import type { Mark } from '@lab/check';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useOfflineCopy } from '../shell/offline';
import { DropTarget, OpenButton } from '../ui/files';
import { messageOf } from '../ui/message-of';
import { Progress } from '../ui/progress';
import { markFiles } from './checking';
import { Exercises } from './exercises';
import { Marks } from './marks';

type State =
  | { name: 'idle' }
  | { name: 'checking'; progress?: number }
  | { name: 'done'; marks: Mark[] }
  | { name: 'failed'; message: string };

export function CheckPage(): JSX.Element {
  const [state, setState] = useState<State>({ name: 'idle' });
  const underWay = useRef<AbortController>();
  const worksOffline = useOfflineCopy();

  function cancel(): void {
    underWay.current?.abort();
    setState({ name: 'idle' });
  }

  async function check(files: File[]): Promise<void> {
    cancel();
    underWay.current = new AbortController();
    const { signal } = underWay.current;
    const show = (next: State): void => {
      if (!signal.aborted) setState(next);
    };
    show({ name: 'checking' });
    try {
      const marks = await markFiles(files, { signal, onProgress: (progress) => show({ name: 'checking', progress }) });
      show({ name: 'done', marks });
    } catch (error) {
      show({ name: 'failed', message: messageOf(error) });
    }
  }

  return (
    <div class="site check">
      <header class="masthead no-print">
        <a class="brand" href="../">
          <img src="./icon.svg" alt="" width={28} height={28} />
          Lab
        </a>
      </header>
      <main class="stack">
        <h1>Check Python exercises</h1>
        <p>
          Open your <code>.py</code> file, with any that it imports. Each function runs beside Lab's own, and you see
          the smallest input found on which it fails. To mark a class, open its files or a zip of them.
        </p>
        <div class="row no-print">
          <OpenButton multiple onFiles={check}>
            Open Python files or a zip
          </OpenButton>
        </div>
        <DropTarget onFiles={check}>Drop Python files or a zip</DropTarget>
        {state.name === 'checking' && (
          <Progress job={{ running: true, progress: state.progress, cancel }} label="Checking" />
        )}
        <div aria-live="polite">
          {state.name === 'failed' && <p class="error">{state.message}</p>}
          {state.name === 'done' && <Marks marks={state.marks} />}
        </div>
        <Exercises />
      </main>
      <footer class="no-print">
        <span>Everything runs in your browser, and nothing is sent anywhere.</span>
        {worksOffline && <span>Ready to work offline.</span>}
        <a href="./LICENSES.txt">Licences</a>
      </footer>
    </div>
  );
}
