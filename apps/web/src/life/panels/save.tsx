import type { AnimationOptions } from '@lab/life/ui/pictures';
import type { PictureFormat } from '@lab/render/ui';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WorldProps } from '../../shell/world';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Checkbox, ErrorText, Select, TextField } from '../../ui/field';
import { download } from '../../ui/files';
import { messageOf } from '../../ui/message-of';
import { Progress } from '../../ui/progress';
import { useReducedMotion } from '../../ui/use-media';
import type { Made } from '../jobs/saving';
import { type LifeJob, useLifeJob } from '../jobs/use-life-job';
import type { Player } from '../player';
import { type LifeState, titleOf } from '../state';
import { usePlayer } from '../use-player';
import { areValid, useCount } from './use-count';

const FORMATS = [
  { value: 'rle', label: 'RLE', extension: 'rle' },
  { value: 'macrocell', label: 'Macrocell', extension: 'mc' },
  { value: 'plaintext', label: 'Plaintext', extension: 'cells' },
  { value: 'life106', label: 'Life 1.06', extension: 'lif' },
  { value: 'json', label: 'JSON', extension: 'json' },
  { value: 'csv', label: 'CSV', extension: 'csv' },
] as const;
const THEMES = [
  { value: '', label: 'Automatic' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'mono', label: 'Black on white' },
] as const;
const AREAS = [
  { value: 'all', label: 'The pattern' },
  { value: 'view', label: 'The screen' },
] as const;
const MAX_FRAMES = 100_000;
const MAX_CELL = 256;

interface PartProps {
  player: Player;
  /** What the files are called, without an extension. */
  stem: string;
}

/** How the making of a file is going, or went. */
function Outcome({ job, made, label }: { job: LifeJob; made: Made | undefined; label: string }): JSX.Element {
  return (
    <>
      <Progress job={job} label={label} />
      <ErrorText>{job.error}</ErrorText>
      {made?.notices.map((notice) => (
        <p key={notice} class="hint" role="status">
          {messageOf(notice)}
        </p>
      ))}
    </>
  );
}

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

function Preview({ blob }: Pick<Made, 'blob'>): JSX.Element {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(blob);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  return <img class="life-preview" src={url} alt="What was just downloaded" />;
}

function Pictures({ player, stem }: PartProps): JSX.Element {
  const job = useLifeJob();
  const [theme, setTheme] = useState<NonNullable<AnimationOptions['theme']> | ''>('');
  const [area, setArea] = useState<'all' | 'view'>('all');
  const cell = useCount('', 1, MAX_CELL);
  const frames = useCount('', 1, MAX_FRAMES);
  const step = useCount('', 1, Number.MAX_SAFE_INTEGER);
  const [label, setLabel] = useState(false);
  const [trail, setTrail] = useState(false);
  const [made, setMade] = useState<Made>();
  const isStill = useReducedMotion();

  async function save(format: PictureFormat): Promise<void> {
    if (!areValid(cell, frames, step)) return;
    setMade(undefined);
    const view = area === 'view' ? await player.stage.areaInView() : undefined;
    const motion = format === 'gif' ? { frames: frames.count, step: step.count, trail } : {};
    const options = { theme: theme || undefined, cell: cell.count, label, view, ...motion };
    const file = await job.run('savePicture', await player.stage.subject('chosen'), format, options);
    setMade(file);
    if (file) download(`${stem}.${format}`, file.blob, file.blob.type);
  }

  return (
    <>
      <h3>Picture</h3>
      <div class="life-sources">
        <Select label="Colours" options={THEMES} value={theme} onValue={setTheme} />
        <Select label="Shows" options={AREAS} value={area} onValue={setArea} />
      </div>
      <details>
        <summary>More settings</summary>
        <div class="stack">
          <div class="columns">
            <TextField label="Pixels to a cell" placeholder="Automatic" inputMode="numeric" {...cell.field} />
            <TextField label="Frames of the GIF" placeholder="Automatic" inputMode="numeric" {...frames.field} />
            <TextField label="Generations a frame" placeholder="Automatic" {...step.field} />
          </div>
          <Checkbox label="Print the generation and population" value={label} onValue={setLabel} />
          <Checkbox label="Leave trails in the GIF" value={trail} onValue={setTrail} />
        </div>
      </details>
      <div class="row">
        {(['gif', 'png', 'svg'] as const).map((format) => (
          <Button
            key={format}
            kind={format === 'gif' ? 'primary' : 'plain'}
            icon="download"
            aria-label={`Download ${format.toUpperCase()}`}
            disabled={!areValid(cell, frames, step)}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      <Outcome job={job} made={made} label="Drawing" />
      {made && !(isStill && made.blob.type === 'image/gif') && <Preview blob={made.blob} />}
    </>
  );
}

/** The link, the pattern's file and its pictures. */
export function SavePanel({ state, linkTo, player }: WorldProps<LifeState> & { player: Player }): JSX.Element {
  const { source, generation } = state;
  const hasSelection = usePlayer(player, ({ status }) => Boolean(status?.selection));
  const stem =
    titleOf(source)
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
      <Pictures player={player} stem={stem} />
    </div>
  );
}
