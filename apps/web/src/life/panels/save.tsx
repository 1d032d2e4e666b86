import { viewerSnippet } from '@lab/viewer/ui/markup';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorldProps } from '../../shell/world';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Select } from '../../ui/field';
import { download } from '../../ui/files';
import type { Made } from '../jobs/saving';
import { useLifeJob } from '../jobs/use-life-job';
import type { Player } from '../player';
import { type LifeState, titleOf } from '../state';
import { usePlayer } from '../use-player';
import { Outcome, type PartProps } from './save-outcome';
import { Pictures } from './save-picture';

const FORMATS = [
  { value: 'rle', label: 'RLE', extension: 'rle' },
  { value: 'macrocell', label: 'Macrocell', extension: 'mc' },
  { value: 'plaintext', label: 'Plaintext', extension: 'cells' },
  { value: 'life106', label: 'Life 1.06', extension: 'lif' },
  { value: 'json', label: 'JSON', extension: 'json' },
  { value: 'csv', label: 'CSV', extension: 'csv' },
] as const;

function PatternFile({ player, stem }: PartProps): JSX.Element {
  const job = useLifeJob();
  const [format, setFormat] = useState<(typeof FORMATS)[number]['value']>('rle');
  const [made, setMade] = useState<Made>();

  async function make(): Promise<Made | undefined> {
    setMade(undefined);
    const file = await job.run('savePattern', await player.stage.subject('chosen'), format);
    setMade(file);
    return file;
  }

  async function save(): Promise<void> {
    const file = await make();
    const extension = FORMATS.find(({ value }) => value === format)?.extension;
    if (file) download(`${stem}.${extension}`, file.blob, 'application/octet-stream');
  }

  return (
    <>
      <div class="life-with-button">
        <Select label="Pattern file" options={FORMATS} value={format} onValue={setFormat} />
        <Button icon="download" aria-label="Download the pattern" onClick={save}>
          Download
        </Button>
        <CopyButton label="Copy the pattern's text" text={async () => (await make())?.blob.text()} />
      </div>
      <Outcome job={job} made={made} label="Writing" />
    </>
  );
}

/** What shows the pattern live in a page of one's own. */
function Snippet({ player }: Pick<PartProps, 'player'>): JSX.Element {
  const job = useLifeJob();

  async function snippet(): Promise<string | undefined> {
    const file = await job.run('savePattern', await player.stage.subject('start'), 'rle');
    return file && viewerSnippet(await file.blob.text(), { autoplay: true });
  }

  return (
    <>
      <CopyButton text={snippet}>Copy a snippet for your own page</CopyButton>
      <p class="hint">
        It needs{' '}
        <a href="life-viewer.js" download>
          life-viewer.js
        </a>{' '}
        beside that page.
      </p>
      <Outcome job={job} made={undefined} label="Writing" />
    </>
  );
}

/** The link, the pattern's file, a snippet and its pictures. */
export function SavePanel({ state, name, linkTo, player }: WorldProps<LifeState> & { player: Player }): JSX.Element {
  const { source, generation } = state;
  const hasSelection = usePlayer(player, ({ status }) => Boolean(status?.selection));
  const stem =
    (name ?? titleOf(source))
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'pattern';

  async function link(): Promise<string> {
    if (source.kind === 'too large') throw new Error('This is too large for a link. Share it as a file instead.');
    return linkTo({ source, generation });
  }

  return (
    <div class="stack">
      <CopyButton icon="link" text={link}>
        Copy a link to this pattern
      </CopyButton>
      <p class="hint">Files hold {hasSelection ? 'only the selected cells' : 'the generation that is shown'}.</p>
      <PatternFile player={player} stem={stem} />
      <Snippet player={player} />
      <Pictures player={player} stem={stem} />
    </div>
  );
}
