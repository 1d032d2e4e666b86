import { formatKey } from '@lab/coin';
import type { JSX } from 'preact';
import { useFormJob } from '../jobs/use-form-job';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { CopyButton } from '../ui/copy-button';
import { Checkbox, ErrorText, TextArea } from '../ui/field';
import { DropTarget, OpenButton } from '../ui/files';
import { binder, optionsOf } from '../ui/form';
import { Progress } from '../ui/progress';
import { Remarks } from '../ui/remarks';
import type { TabProps } from '../ui/tab-props';
import { changedMessage, withKeptKey } from './changes';
import { KeyFields } from './key-fields';
import { KeyTable } from './key-table';
import { CIPHERS, MAX_SHOWN_CHARACTERS } from './options';
import { ResultButtons } from './result-buttons';
import { type Handout, MESSAGES, type MessageForm, type Workshop } from './state';
import type { jobs } from './writing.worker';

const DIRECTIONS = optionsOf<string>(['encipher', 'decipher']);

/** A message, and what it becomes under a key. */
export function EncipherTab({ workshop, change, branch, linkTo }: TabProps<Workshop, Handout>): JSX.Element {
  const { message, cracking } = workshop;
  const writer = useJob<typeof jobs>('writing');
  const reader = useFormJob<typeof jobs>('writing', [message]);
  const live = useLive(() => writer.run('write', message), [message]);
  const { faults, isCurrent } = live;
  const value = Object.keys(faults).length === 0 ? live.value : undefined;
  const result = isCurrent ? value : undefined;
  const isEnciphering = message.direction === 'encipher';
  const onForm = (next: MessageForm): void => change({ message: changedMessage(message, next) });
  const field = binder(message, onForm, faults);

  /** Each file goes where its content belongs, so a text and its key can be dropped together. */
  async function openFiles(files: File[]): Promise<void> {
    const opened = await reader.run('openMessage', files);
    if (opened) branch({ message: changedMessage(message, { ...message, ...opened }) });
  }

  async function openKey([file]: File[]): Promise<void> {
    const keyFile = await reader.run('openKey', file);
    if (keyFile) onForm({ ...message, keyFile, savedKey: keyFile });
  }

  function onTaken(what: 'text' | 'key'): void {
    if (!result || !isEnciphering) return;
    const savedKey = what === 'key' ? formatKey(result.key) : message.savedKey;
    const kept = withKeptKey(message, result.key);
    if (kept.keptKey !== message.keptKey || savedKey !== message.savedKey) onForm({ ...kept, savedKey });
  }

  /** The example turns round with the direction. The visitor's own text stays. */
  function turn(direction: string): void {
    const isExample = message.text === MESSAGES[message.direction];
    onForm({ ...message, direction, text: isExample ? MESSAGES[direction] : message.text });
  }

  async function linkForStudents(): Promise<string | undefined> {
    onTaken('text');
    const handout = await reader.run('messageHandout', message);
    return handout && linkTo(handout);
  }

  return (
    <div class="workbench">
      <section class="panel section no-print" aria-label="Message">
        <Choice label="Direction" hideLabel options={DIRECTIONS} value={message.direction} onValue={turn} />
        <TextArea label={isEnciphering ? 'Message' : 'Ciphertext'} {...field('text')} />
        <div class="row">
          <OpenButton multiple onFiles={openFiles}>
            Open a text
          </OpenButton>
          <OpenButton onFiles={openKey}>Open a key</OpenButton>
        </div>
        <ErrorText>{reader.error}</ErrorText>
      </section>

      <section class="panel section" aria-label="Result">
        <div class={`section ${isCurrent ? '' : 'outdated'}`}>
          <h2>{value?.description ?? 'Result'}</h2>
          <p class="coin-text mono" translate={false} onCopy={() => onTaken('text')}>
            {value?.text.slice(0, MAX_SHOWN_CHARACTERS)}
            {value && value.text.length > MAX_SHOWN_CHARACTERS && '…'}
          </p>
          {value && <KeyTable cipherKey={value.key} />}
        </div>
        <Remarks notices={result?.notices} />
        <Progress job={writer} label="Writing…" />
        <ErrorText>{writer.error}</ErrorText>
        <div class="row">
          <ResultButtons
            name={isEnciphering ? 'message_encrypted.txt' : 'message_decrypted.txt'}
            {...{ result, onTaken }}
          />
          {isEnciphering && (
            <>
              <CopyButton icon="link" disabled={!result} text={linkForStudents}>
                Link for students
              </CopyButton>
              <Button
                disabled={!result}
                onClick={() =>
                  result &&
                  branch({
                    tab: 'crack',
                    fixed: {},
                    cracking: { ...cracking, text: result.text, hints: '', cipher: '', kind: '' },
                  })
                }
              >
                Crack it
              </Button>
            </>
          )}
        </div>
        <p class="hint no-print">These ciphers are for lessons and puzzles. They keep nothing secret.</p>
      </section>

      <section class="panel section no-print" aria-label="Settings">
        {message.keyFile ? (
          <div class="row">
            <p>The key is that of your file.</p>
            <Button onClick={() => field('keyFile').onValue('')}>Choose a cipher instead</Button>
            <ErrorText>{faults.cipher}</ErrorText>
          </div>
        ) : (
          <KeyFields form={message} onForm={onForm} faults={faults} ciphers={CIPHERS} />
        )}
        {!message.keyFile && <Checkbox label="The 27 letters of Spanish, with Ñ" {...field('isSpanish')} />}
        {isEnciphering && <Checkbox label="Keep the capitals" {...field('keepCase')} />}
        {isEnciphering && <Checkbox label="The link for students gives hints" {...field('givesHints')} />}
      </section>
      <DropTarget onFiles={openFiles}>Drop a text or a key to open it</DropTarget>
    </div>
  );
}
