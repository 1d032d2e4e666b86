import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useFormJob } from '../jobs/use-form-job';
import { useJob } from '../jobs/use-job';
import { useLive } from '../jobs/use-live';
import { useSaver } from '../jobs/use-saver';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Checkbox, ErrorText, Select, TextArea, TextField } from '../ui/field';
import { DropTarget, OpenButton } from '../ui/files';
import { FontButton } from '../ui/font-button';
import { binder, optionsOf } from '../ui/form';
import { Progress } from '../ui/progress';
import { Remarks } from '../ui/remarks';
import type { TabProps } from '../ui/tab-props';
import { BOOK_LISTS } from './examples';
import { FoundWords } from './found-words';
import { ListTable } from './list-table';
import type { SheetField } from './making';
import { SettingsForm, ShuffleButton } from './settings-form';
import type { jobs } from './sheets.worker';
import { type Book, type Handout, type Settings, type Workshop, withoutRoles } from './state';

const SOLUTIONS = [{ value: '', label: 'To fit' }, ...optionsOf(['1', '2', '4', '6'])];
const { compare } = new Intl.Collator('en', { numeric: true });

/** Several lists, and the book that they make. */
export function BookTab({ workshop, change, branch }: TabProps<Workshop, Handout>): JSX.Element {
  const { book } = workshop;
  const { lists, settings } = book;
  const [wanted, setChosen] = useState(0);
  const [theme, setTheme] = useState(0);
  const [font, setFont] = useState<File>();
  const chosen = Math.min(wanted, lists.length - 1);
  const inOrder = [...lists.keys()].sort((first, second) => compare(lists[first].name, lists[second].name));
  const upToChosen = inOrder.slice(0, inOrder.indexOf(chosen) + 1);

  const drawer = useJob<typeof jobs>('sheets');
  const printer = useFormJob<typeof jobs>('sheets', [book]);
  const live = useLive(() => drawer.run('previewBook', book, upToChosen, theme), [book, chosen, theme]);
  const saver = useSaver<SheetField>([book, font]);
  const faults = { ...saver.faults, ...live.faults };
  const puzzle = Object.keys(live.faults).length === 0 ? live.value?.puzzle : undefined;
  const { place = 0, count = lists.length, themes = [] } = live.value ?? {};
  const save = (part: 'book' | 'cover'): Promise<void> => saver.save(printer.run('saveBook', book, part, font));

  const onSettings = (next: Settings): void => change({ book: { ...book, settings: next } });
  const withLists = (next: Book['lists']): { book: Book } => ({ book: { ...book, lists: next } });
  const bookField = binder(book, (next) => change({ book: next }));
  const field = binder(lists[chosen], (list) => change(withLists(lists.with(chosen, list))), { text: faults.lists });

  function addList(): void {
    change(withLists([...lists, { name: `${lists.length + 1}. New puzzle`, text: 'first, second, third', roles: '' }]));
    setChosen(lists.length);
  }

  async function openLists(files: File[]): Promise<void> {
    const texts = await printer.run('openTexts', files);
    if (!texts) return;
    const own = lists.filter(({ text }) => !BOOK_LISTS.some((example) => example.text === text));
    branch(withLists([...own, ...texts.map((text, index) => withoutRoles({ name: files[index].name, text }))]));
    setChosen(own.length);
  }

  return (
    <div class="workbench">
      <section class="panel section no-print" aria-label="Lists">
        <Select
          label="Puzzle"
          options={inOrder.map((index) => ({ value: String(index), label: lists[index].name }))}
          value={String(chosen)}
          onValue={(index) => setChosen(Number(index))}
        />
        <div class="row">
          <Button icon="plus" onClick={addList}>
            Add
          </Button>
          <OpenButton multiple onFiles={openLists}>
            Open lists
          </OpenButton>
          <Button
            icon="trash"
            label="Remove this list"
            disabled={lists.length === 1}
            onClick={() => branch(withLists(lists.toSpliced(chosen, 1)))}
          />
        </div>
        <TextField
          label="Name"
          hint="Names set the order. A number in front is not printed."
          dir="auto"
          {...field('name')}
        />
        <TextArea label="Words" dir="auto" {...field('text')} />
        <ListTable list={lists[chosen].text} {...field('roles')} />
        <Remarks notices={[...(live.value?.notices ?? []), ...saver.notices]} />
      </section>

      <section class="panel section puzzle-stage" aria-label="Book">
        <div class="row no-print">
          <Button kind="primary" icon="download" onClick={() => save('book')}>
            Download the book
          </Button>
          <Button icon="download" onClick={() => save('cover')}>
            Download the cover
          </Button>
          <ShuffleButton settings={settings} onSettings={onSettings} />
          <p class="hint">{`Puzzle ${place + 1} of ${count}, with its solution`}</p>
        </div>
        {themes.length > 0 && (
          <Select
            label="Theme"
            options={themes.map((label, index) => ({ value: String(index), label }))}
            value={String(theme < themes.length ? theme : 0)}
            onValue={(index) => setTheme(Number(index))}
          />
        )}
        <Progress job={printer} label="Making the book…" />
        <ErrorText>{printer.error ?? drawer.error ?? Object.values(faults)[0]}</ErrorText>
        {(faults.font || font) && <FontButton font={font} onFont={setFont} />}
        {puzzle && (
          <div class={`section ${live.isCurrent ? '' : 'outdated'}`}>
            <h2 dir="auto">{puzzle.title ?? 'Word search'}</h2>
            <FoundWords grid={puzzle.grid} found={puzzle.key ?? []} />
          </div>
        )}
        <Progress job={drawer} label="Placing the words…" />
      </section>

      <SettingsForm settings={settings} onSettings={onSettings} faults={faults} font={font} onFont={setFont}>
        <TextField label="Title of the book" hint="It gets a page of its own." dir="auto" {...bookField('title')} />
        <TextField label="Subtitle" dir="auto" {...bookField('subtitle')} />
        <TextField label="Author" hint="The book then has a copyright page." dir="auto" {...bookField('author')} />
        <TextArea label="Your own copyright page" rows={2} dir="auto" {...bookField('copyright')} />
        <Checkbox label="A page of instructions" {...bookField('instructions')} />
        <Choice label="Solutions on a page" options={SOLUTIONS} {...bookField('solutions')} />
      </SettingsForm>
      <DropTarget onFiles={openLists}>Drop lists to add them</DropTarget>
    </div>
  );
}
