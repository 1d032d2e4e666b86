import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFormJob } from '../jobs/use-form-job';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { useSaver } from '../jobs/use-saver';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { CopyButton } from '../ui/copy-button';
import { Checkbox, ErrorText, TextArea, TextField } from '../ui/field';
import { DropTarget, OpenButton } from '../ui/files';
import { FontButton } from '../ui/font-button';
import { binder } from '../ui/form';
import { NumberField } from '../ui/number-field';
import { Progress } from '../ui/progress';
import { Remarks } from '../ui/remarks';
import { SheetPicture } from '../ui/sheet-picture';
import type { TabProps } from '../ui/tab-props';
import { SOLAR_SYSTEM } from './examples';
import { ListTable } from './list-table';
import type { SheetField } from './making';
import { SettingsForm, ShuffleButton } from './settings-form';
import type { Format, jobs, Part } from './sheets.worker';
import { begunHunt, type Handout, type Settings, type Sheet, type Workshop } from './state';

const PARTS: { value: Part; label: string }[] = [
  { value: 'puzzle', label: 'Sheet' },
  { value: 'key', label: 'Answer key' },
];
const OTHER_FORMATS: Format[] = ['png', 'svg', 'txt', 'csv', 'json'];

/** A list, its sheet as it will be printed, and the files and links that hand it out. */
export function MakeTab({ workshop, change, branch, linkTo }: TabProps<Workshop, Handout>): JSX.Element {
  const { sheet, settings } = workshop;
  const [part, setPart] = useState<Part>('puzzle');
  const [font, setFont] = useState<File>();
  const drawer = useJob<typeof jobs>('sheets');
  const printer = useFormJob<typeof jobs>('sheets', [sheet, settings]);
  const copier = useJob<typeof jobs>('sheets');
  const live = useLive(() => drawer.run('previewSheet', sheet, settings, part), [sheet, settings, part]);
  const saver = useSaver<SheetField>([sheet, settings, font]);
  const faults = { ...saver.faults, ...live.faults };
  const preview = live.value;
  const summary = Object.keys(live.faults).length === 0 ? preview?.summary : undefined;

  const onSettings = (next: Settings): void => change({ settings: next, hunt: begunHunt(workshop) });
  const onSheet = (next: Sheet): void => change({ sheet: next, hunt: begunHunt(workshop) });
  const field = binder(sheet, onSheet, faults);
  const save = (format: Format): Promise<void> =>
    saver.save(printer.run('saveSheet', sheet, settings, format, part, font));

  async function openList(files: File[]): Promise<void> {
    const [list] = (await printer.run('openTexts', files.slice(0, 1))) ?? [];
    if (list !== undefined) branch({ sheet: { ...sheet, list, title: '', readAs: '', roles: '' }, hunt: undefined });
  }

  function makeBook(): void {
    const lists = [{ name: sheet.title.trim() || 'Themes', text: sheet.list, roles: sheet.roles }];
    branch({ tab: 'book', book: { ...workshop.book, title: sheet.title, lists } });
  }

  async function linkForStudents(): Promise<string | undefined> {
    const hunt = await printer.run('hunt', sheet, settings);
    return hunt && linkTo({ tab: 'handout', hunt, givesHints: sheet.givesHints });
  }

  return (
    <div class="workbench">
      <section class="panel section no-print" aria-label="List">
        <TextField label="Title" placeholder={preview?.title} dir="auto" {...field('title')} />
        <TextArea
          label="Words"
          rows={9}
          dir="auto"
          hint="One a line, or with commas. A clue may follow a colon."
          {...field('list')}
        />
        {sheet.list !== SOLAR_SYSTEM && <ListTable list={sheet.list} readAs={sheet.readAs} {...field('roles')} />}
        <Remarks notices={live.faults.list || sheet.list === SOLAR_SYSTEM ? [] : preview?.notices} />
        <div class="row">
          <OpenButton onFiles={openList}>Open a list</OpenButton>
          {preview?.otherReading && (
            <Button onClick={() => field('readAs').onValue(preview.otherReading ?? '')}>
              {preview.otherReading === 'clues' ? 'Read as words with clues' : 'Read all as words'}
            </Button>
          )}
          {preview?.hasThemes && <Button onClick={makeBook}>Make a book of its themes</Button>}
          {sheet.readAs && <Button onClick={() => field('readAs').onValue('')}>Tell clues by their looks</Button>}
        </div>
      </section>

      <section class="panel section" aria-label="Sheet">
        <div class="row spread no-print">
          <div class="row">
            <Button kind="primary" icon="download" onClick={() => save('pdf')}>
              Download PDF
            </Button>
            <CopyButton icon="link" text={linkForStudents}>
              Link for students
            </CopyButton>
            <ShuffleButton settings={settings} onSettings={onSettings} />
          </div>
          <Choice label="Show" hideLabel options={PARTS} value={part} onValue={setPart} />
        </div>
        <Progress job={printer} label="Making the file…" />
        <ErrorText>{printer.error ?? drawer.error ?? Object.values(faults)[0]}</ErrorText>
        {(faults.font || font) && <FontButton font={font} onFont={setFont} />}
        <Remarks notices={saver.notices.filter((notice) => !preview?.notices.includes(notice))} />
        <SheetPicture pages={preview?.pages} description={preview?.summary} isOutdated={!live.isCurrent} />
        {preview?.pages.length === 0 && <p>This grid is too large to show here. Download it to see it.</p>}
        <Progress job={drawer} label="Placing the words…" />
        <div class="row spread no-print">
          <p class="hint">{summary}</p>
          <div class="row puzzle-formats">
            {OTHER_FORMATS.map((format) => (
              <Button key={format} kind="quiet" label={`Download ${format.toUpperCase()}`} onClick={() => save(format)}>
                {format.toUpperCase()}
              </Button>
            ))}
          </div>
        </div>
      </section>

      <div class="stack no-print">
        <SettingsForm settings={settings} onSettings={onSettings} faults={faults} font={font} onFont={setFont}>
          <TextField label="Hidden message" hint="The letters left over spell it." dir="auto" {...field('message')} />
          <TextField label="Secret words" hint="Only the answer key lists them." dir="auto" {...field('secret')} />
        </SettingsForm>
        <section class="panel section">
          <h2>For a class</h2>
          <NumberField label="Sheets" hint="Each has the same words in another grid." {...field('count')} />
          <Checkbox label="Answer keys at the end of the PDF" {...field('withKey')} />
          <Checkbox label="The link for students gives hints" {...field('givesHints')} />
          <Button icon="download" onClick={() => saver.save(copier.run('saveClassSet', sheet, settings, font))}>
            Download the class set
          </Button>
          <Progress job={copier} label="Making the sheets…" />
          <ErrorText>{copier.error ?? saver.faults.font}</ErrorText>
        </section>
      </div>
      <DropTarget onFiles={openList}>Drop a list to open it</DropTarget>
    </div>
  );
}
