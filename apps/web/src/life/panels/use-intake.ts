import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../ui/message-of';
import type { Likeness } from '../jobs/likeness';
import { type LifeJob, useLifeJob } from '../jobs/use-life-job';
import type { Player } from '../player';
import { type Opener, warnOf } from '../use-opener';

/** Reads the visitor's own patterns and puts them on the screen. Each method tells whether it did. */
export interface Intake {
  job: LifeJob;
  error: string | undefined;
  /** A zip whose patterns wait for one to be picked. */
  zip: { files: File[]; entries: readonly string[] } | undefined;
  forgetError(): void;
  takeLikeness(likeness: Likeness): Promise<boolean>;
  takeText(text: string, how: keyof Opener): Promise<boolean>;
  /** A rule file that comes with no pattern becomes the rule of the one that is there. */
  takeFiles(files: File[], entry?: string): Promise<boolean>;
}

/** It also takes what is pasted outside any field. `onStart` is for bringing its progress and errors into view. */
export function useIntake(player: Player, opener: Opener, onStart: () => void): Intake {
  const job = useLifeJob();
  const [error, setError] = useState<string>();
  const [zip, setZip] = useState<Intake['zip']>();

  async function take<Read>(reading: Promise<Read | undefined>, use: (read: Read) => Promise<void>): Promise<boolean> {
    setError(undefined);
    onStart();
    try {
      const read = await reading;
      if (job.error) throw new Error(job.error);
      if (read) await use(read);
      return read !== undefined;
    } catch (failure) {
      setError(messageOf(failure));
      return false;
    }
  }

  const intake: Intake = {
    job,
    error,
    zip,
    forgetError: () => setError(undefined),
    takeLikeness: (likeness) => take(job.run('readLikeness', likeness), (read) => opener.open(read.source, read)),
    takeText: (text, how) =>
      take(job.run('readText', text, player.ruleFiles), (read) => opener[how](read.source, read)),
    takeFiles: (files, entry) =>
      take(job.run('readFiles', files, player.ruleFiles, entry), async ({ reading, entries, ruleFiles }) => {
        for (const [name, bytes] of ruleFiles) player.ruleFiles.set(name, bytes);
        setZip(entries && { files, entries });
        if (entries) return;
        if (reading) return opener.open(reading.source, reading);
        const rule = files[0].name.replace(/\.rule$/, '');
        warnOf(await player.attempt((stage) => stage.setRule(rule, player.ruleFiles)));
      }),
  };

  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if (!clipboardData || (target as Element).closest?.('dialog, textarea, input:not([type=radio])')) return;
      const text = clipboardData.getData('text/plain');
      if (clipboardData.files.length > 0) intake.takeFiles([...clipboardData.files]);
      else if (text) intake.takeText(text, player.settings.tool === 'move' ? 'open' : 'insert');
    }
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  });

  return intake;
}
