import { formatKey, type StoredKey } from '@lab/coin';
import type { JSX } from 'preact';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { saveFile } from '../ui/save-file';

interface ResultButtonsProps {
  /** The name of the text's file. The key's is made from it, as `lab coin decrypt` expects. */
  name: string;
  /** Nothing while the result is being made anew. */
  result: { text: string; key: StoredKey } | undefined;
  /** Hears that the text or its key has been copied or downloaded. */
  onTaken?(what: 'text' | 'key'): void;
}

export function ResultButtons({ name, result, onTaken }: ResultButtonsProps): JSX.Element {
  function take(what: 'text' | 'key'): string {
    const { text, key } = result as NonNullable<typeof result>;
    onTaken?.(what);
    return what === 'key' ? formatKey(key) : text;
  }

  return (
    <>
      <CopyButton kind="primary" disabled={!result} text={() => take('text')}>
        Copy
      </CopyButton>
      <Button
        icon="download"
        label="Download the text"
        disabled={!result}
        onClick={() => saveFile({ name, content: take('text') })}
      >
        Text
      </Button>
      <Button
        icon="download"
        label="Download the key"
        disabled={!result}
        onClick={() => saveFile({ name: `${name}.key.json`, content: take('key') })}
      >
        Key
      </Button>
    </>
  );
}
