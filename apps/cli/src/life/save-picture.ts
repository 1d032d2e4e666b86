import { runWork, writeOutput } from '@lab/cli-kit';
import type { Pattern } from '@lab/life/ui/patterns';
import { snapshotting } from '@lab/life/ui/pictures';
import { streamPicture } from '@lab/render/ui';

export async function savePicture(
  pattern: Pattern,
  path: string,
  format: 'png' | 'svg',
  onNotice: (message: string) => void,
): Promise<void> {
  const snapshot = await runWork('Drawing', snapshotting(pattern));
  await writeOutput(
    path,
    Array.from(streamPicture(snapshot, format), ({ bytes }) => bytes),
  );
  for (const notice of snapshot.notices()) onNotice(notice);
}
