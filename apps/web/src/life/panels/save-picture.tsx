import { ValueError } from '@lab/core';
import { directionOf } from '@lab/life/ui/direction';
import type { PatternData } from '@lab/life/ui/patterns';
import type { AnimationOptions } from '@lab/life/ui/pictures';
import { hasScript } from '@lab/life/ui/script-facts';
import type { PictureFormat, VideoFormat } from '@lab/render/ui';
import { readFileSize } from '@lab/render/ui/file-size';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Checkbox, Select, TextField } from '../../ui/field';
import { download } from '../../ui/files';
import { messageOf } from '../../ui/message-of';
import { useReducedMotion } from '../../ui/use-media';
import type { Made } from '../jobs/saving';
import { useLifeJob } from '../jobs/use-life-job';
import { usePlayer } from '../use-player';
import { Outcome, type PartProps } from './save-outcome';
import { areValid, type CountField, useCount } from './use-count';

type Format = PictureFormat | VideoFormat;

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
const MAX_PLAYS = 65_535;
const MAX_HOLD = 600;
const SHAPES = [
  { value: '', label: 'Automatic' },
  { value: '128x128', label: 'Emoji, 128×128' },
  { value: '1280x320', label: 'Banner, 1280×320' },
  { value: '1080x1080', label: 'Square, 1080×1080' },
  { value: '1080x1920', label: 'Phone, 1080×1920' },
  { value: '1920x1080', label: 'Screen, 1920×1080' },
] as const;
const NAMES: Record<Format, string> = { gif: 'GIF', apng: 'APNG', png: 'PNG', svg: 'SVG', mp4: 'MP4', webm: 'WebM' };
/** H.264 and VP9, as a browser is asked about them. */
const CODECS: Record<VideoFormat, string> = { mp4: 'avc1.64001f', webm: 'vp09.00.31.08' };

function readSeconds(text: string): number {
  const seconds = Number(text.replace(',', '.'));
  if (seconds >= 0 && seconds <= MAX_HOLD) return seconds;
  throw new ValueError(`choose from 0 to ${MAX_HOLD} seconds`);
}

/** The state of a field for a number that `read` finds in it. It may be left empty. */
function useAmount(read: (text: string) => number): CountField {
  const [value, onValue] = useState('');
  try {
    return { count: value.trim() ? read(value) : undefined, field: { value, onValue, error: undefined } };
  } catch (error) {
    return { count: undefined, field: { value, onValue, error: messageOf(error) } };
  }
}

/** Those that this browser can play and encode. */
function useVideoFormats(): VideoFormat[] {
  const [formats, setFormats] = useState<VideoFormat[]>([]);
  useEffect(() => {
    if (!('VideoEncoder' in globalThis)) return;
    // This must come first: WebKitGTK crashes if it is asked about an encoder before anything has started its media library.
    const player = document.createElement('video');
    const all = (Object.keys(CODECS) as VideoFormat[]).filter((format) => player.canPlayType(`video/${format}`));
    const asking = all.map((format) =>
      VideoEncoder.isConfigSupported({ codec: CODECS[format], width: 480, height: 480 }),
    );
    void Promise.allSettled(asking).then((answers) =>
      setFormats(all.filter((_, index) => answers[index].status === 'fulfilled' && answers[index].value.supported)),
    );
  }, []);
  return formats;
}

function Preview({ blob }: Pick<Made, 'blob'>): JSX.Element | null {
  const [url, setUrl] = useState<string>();
  const wantsStillness = useReducedMotion();
  useEffect(() => {
    const made = URL.createObjectURL(blob);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [blob]);
  const label = 'What was just downloaded';
  if (blob.type.startsWith('video/')) {
    return (
      <video
        class="life-preview"
        src={url}
        aria-label={label}
        autoplay={!wantsStillness}
        controls
        loop
        muted
        playsInline
      />
    );
  }
  const moves = blob.type === 'image/gif' || blob.type === 'image/apng';
  return moves && wantsStillness ? null : <img class="life-preview" src={url} alt={label} />;
}

export function Pictures({ player, stem }: PartProps): JSX.Element {
  const job = useLifeJob();
  const [theme, setTheme] = useState<NonNullable<AnimationOptions['theme']> | ''>('');
  const [area, setArea] = useState<'all' | 'view'>('all');
  const [shape, setShape] = useState<(typeof SHAPES)[number]['value']>('');
  const cell = useCount('', 1, MAX_CELL);
  const frames = useCount('', 1, MAX_FRAMES);
  const step = useCount('', 1, Number.MAX_SAFE_INTEGER);
  const plays = useCount('', 1, MAX_PLAYS);
  const hold = useAmount(readSeconds);
  const maxSize = useAmount(readFileSize);
  const [label, setLabel] = useState(false);
  const [trail, setTrail] = useState(false);
  const [age, setAge] = useState(false);
  const [isTransparent, setTransparent] = useState(false);
  const [made, setMade] = useState<Made>();
  const videoFormats = useVideoFormats();
  const hasSelection = usePlayer(player, ({ status }) => Boolean(status?.selection));
  const isValid = areValid(cell, frames, step, plays, hold, maxSize);

  /**
   * What is shown, with two exceptions. A still's ages are known only to a run from the start, and the film of a pattern
   * that directs its own, such as a text or one with a script, is wanted whole however far it has been played.
   */
  async function subject(format: Format): Promise<[PatternData, from?: bigint]> {
    const chosen = await player.stage.subject('chosen');
    const isStill = format === 'png' || format === 'svg';
    const { hold, stop } = directionOf(chosen);
    if (hasSelection || !(hasScript(chosen.comments) || (isStill ? age : hold || stop))) return [chosen];
    const start = await player.stage.subject('start');
    const from = BigInt(chosen.generation) - BigInt(start.generation);
    if (from <= 0n) return [chosen];
    return isStill ? [start, from] : [start];
  }

  async function save(format: Format): Promise<void> {
    if (!isValid) return;
    setMade(undefined);
    const view = area === 'view' ? await player.stage.areaInView() : undefined;
    const [data, from] = await subject(format);
    const [width, height] = shape.split('x').map(Number);
    const file = await job.run('savePicture', data, format, {
      ...{ from, view, frames: frames.count, step: step.count, plays: plays.count, hold: hold.count },
      ...{ theme: theme || undefined, background: isTransparent ? 'transparent' : undefined, label, trail, age },
      ...{ cell: cell.count, size: shape ? { width, height } : undefined, maxSize: maxSize.count },
      script: !hasSelection,
    });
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
          <Select label="Size of the picture" options={SHAPES} value={shape} onValue={setShape} />
          <div class="life-sources">
            <TextField label="Pixels to a cell" placeholder="Automatic" inputMode="numeric" {...cell.field} />
            <TextField label="Largest file" placeholder="Such as 500kB" {...maxSize.field} />
            <TextField label="Frames" placeholder="Automatic" inputMode="numeric" {...frames.field} />
            <TextField label="Step per frame" placeholder="Automatic" {...step.field} />
            <TextField label="Times it plays" placeholder="For ever" inputMode="numeric" {...plays.field} />
            <TextField label="Seconds held first" placeholder="Automatic" inputMode="decimal" {...hold.field} />
          </div>
          <Checkbox label="Colour cells by their age" value={age} onValue={setAge} />
          <Checkbox label="Leave trails" value={trail} onValue={setTrail} />
          <Checkbox label="Transparent background" value={isTransparent} onValue={setTransparent} />
          <Checkbox label="Print the generation and population" value={label} onValue={setLabel} />
        </div>
      </details>
      <div class="row">
        {(['gif', 'apng', ...videoFormats, 'png', 'svg'] as const).map((format) => (
          <Button
            key={format}
            kind={format === 'gif' ? 'primary' : 'plain'}
            icon="download"
            aria-label={`Download ${NAMES[format]}`}
            disabled={!isValid}
            onClick={() => save(format)}
          >
            {NAMES[format]}
          </Button>
        ))}
      </div>
      <Outcome job={job} made={made} label="Drawing" />
      {made && <Preview blob={made.blob} />}
    </>
  );
}
