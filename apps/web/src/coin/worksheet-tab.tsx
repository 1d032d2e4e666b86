import { cipherNamed } from '@lab/coin/ui';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFormJob } from '../jobs/use-form-job';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { useSaver } from '../jobs/use-saver';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Checkbox, ErrorText, Select, TextArea, TextField } from '../ui/field';
import { DropTarget, OpenButton } from '../ui/files';
import { FontButton } from '../ui/font-button';
import { binder } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { PaperField } from '../ui/paper-field';
import { Progress } from '../ui/progress';
import { Remarks } from '../ui/remarks';
import { SheetPicture } from '../ui/sheet-picture';
import type { TabProps } from '../ui/tab-props';
import { KeyFields } from './key-fields';
import { CIPHERS, LANGUAGES } from './options';
import type { Handout, WorksheetForm, Workshop } from './state';
import type { jobs } from './writing.worker';

/** Coins are too long to print under a blank. */
const PRINTED_CIPHERS = CIPHERS.filter(({ value }) => cipherNamed(value).notation.hidesOnlyLetters);

/** Quotations, and the worksheet that they make. */
export function WorksheetTab({
  workshop: { worksheet },
  change,
  branch,
  linkTo,
}: TabProps<Workshop, Handout>): JSX.Element {
  const drawer = useJob<typeof jobs>('writing');
  const [font, setFont] = useState<File>();
  const printer = useFormJob<typeof jobs>('writing', [worksheet]);
  const live = useLive(() => drawer.run('previewWorksheet', worksheet), [worksheet]);
  const saver = useSaver<keyof WorksheetForm>([worksheet, font]);
  const faults = { ...saver.faults, ...live.faults };
  const isCut = live.value?.isWhole === false;
  const onForm = (next: WorksheetForm): void => change({ worksheet: next });
  const field = binder(worksheet, onForm, faults);

  async function openQuotations([file]: File[]): Promise<void> {
    const quotations = await printer.run('openText', file);
    if (quotations !== undefined) branch({ worksheet: { ...worksheet, quotations } });
  }

  async function linkForStudents(): Promise<string | undefined> {
    const handout = await printer.run('worksheetHandout', worksheet);
    return handout && linkTo(handout);
  }

  return (
    <div class="workbench">
      <section class="panel section no-print" aria-label="Text">
        <TextField label="Title" placeholder="Cryptograms" {...field('title')} />
        <TextArea label="Quotations" rows={7} hint="One a line. Each becomes a puzzle." {...field('quotations')} />
        <Remarks notices={live.value?.notices} />
        <div class="row">
          <OpenButton onFiles={openQuotations}>Open a text</OpenButton>
        </div>
      </section>

      <section class="panel section" aria-label="Sheet">
        <div class="row no-print">
          <Button
            kind="primary"
            icon="download"
            onClick={() => saver.save(printer.run('saveWorksheet', worksheet, font))}
          >
            Download PDF
          </Button>
          <CopyButton icon="link" text={linkForStudents}>
            Link for students
          </CopyButton>
          <p class="hint">{Object.keys(live.faults).length === 0 && live.value?.summary}</p>
        </div>
        <Progress job={printer} label="Making the file…" />
        <ErrorText>{printer.error ?? drawer.error ?? Object.values(faults)[0]}</ErrorText>
        <Remarks notices={saver.notices} />
        {isCut && <p>Only the first puzzles are shown here. To print them all, download the PDF.</p>}
        <div class={isCut ? 'section no-print' : 'section'}>
          <SheetPicture pages={live.value?.pages} description={live.value?.summary} isOutdated={!live.isCurrent} />
        </div>
        <Progress job={drawer} label="Drawing…" />
      </section>

      <section class="panel section no-print" aria-label="Settings">
        <KeyFields form={worksheet} onForm={onForm} faults={faults} ciphers={PRINTED_CIPHERS} />
        <div class="columns">
          <NumberField label="Letters given" placeholder="None" {...field('reveal')} />
          <Select label="Language" options={LANGUAGES} {...field('language')} />
        </div>
        <PaperField {...field('paper')} />
        <Checkbox label="Show how often each symbol occurs" {...field('frequencies')} />
        <Checkbox label="Answers at the end" {...field('withAnswers')} />
        <Checkbox label="The link for students gives hints" {...field('givesHints')} />
        <FontButton font={font} onFont={setFont} />
      </section>
      <DropTarget onFiles={openQuotations}>Drop quotations to open them</DropTarget>
    </div>
  );
}
