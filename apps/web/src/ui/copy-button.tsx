import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button';
import { copyText } from './clipboard';
import { Dialog } from './dialog';
import { messageOf } from './message-of';
import { tell, warn } from './notices';

interface CopyButtonProps extends ButtonProps {
  /** Makes the text to copy, such as `() => linkTo(state)`. What it throws is shown as a warning. */
  text(): string | undefined | Promise<string | undefined>;
}

/** Copies text. Where the browser does not allow that, it shows the text to be copied by hand. */
export function CopyButton({ text, ...button }: CopyButtonProps): JSX.Element {
  const [refused, setRefused] = useState<string>();

  async function copy(): Promise<void> {
    try {
      const copying = await copyText((async () => text())());
      if (copying.outcome === 'copied') tell('Copied');
      if (copying.outcome === 'refused') setRefused(copying.text);
    } catch (error) {
      warn(messageOf(error));
    }
  }

  return (
    <>
      <Button icon="copy" {...button} onClick={copy} />
      {refused !== undefined && (
        <Dialog title="Copy this" onClose={() => setRefused(undefined)}>
          <textarea
            aria-label="Text to copy"
            rows={6}
            readOnly
            autofocus
            value={refused}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
