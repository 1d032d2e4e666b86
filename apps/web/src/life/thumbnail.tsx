import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Job } from '../jobs/use-job';
import type { Sketch } from './jobs/sketching';
import { LIFE_JOBS, type LifeJob } from './jobs/use-life-job';
import type { LifeState } from './state';

/** One worker sketches all the pieces that are on show, in turn, and goes with the last of them. */
const job: LifeJob = new Job(LIFE_JOBS, () => {});
let queue: Promise<unknown> = Promise.resolve();
let onShow = 0;

export function Thumbnail({ state: { source } }: { state: LifeState }): JSX.Element {
  const [sketch, setSketch] = useState<Sketch>();

  useEffect(() => {
    let isWanted = true;
    onShow++;
    queue = queue.then(async () => isWanted && setSketch(await job.run('sketch', source)));
    return () => {
      isWanted = false;
      if (--onShow === 0) job.close();
    };
  }, [source]);

  return (
    <svg class="life-sketch" viewBox={sketch?.viewBox} aria-hidden="true">
      {sketch?.shades.map(({ path, opacity }) => (
        <path key={opacity} d={path} opacity={opacity} />
      ))}
    </svg>
  );
}
