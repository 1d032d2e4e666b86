import { type Output, runWork, writeOutputs } from '@lab/cli-kit';
import type { Pattern } from '@lab/life/ui/patterns';
import { snapshotting } from '@lab/life/ui/pictures';
import { streamPicture } from '@lab/render/ui';

export async function savePicture(
  pattern: Pattern,
  path: string,
  format: 'png' | 'svg',
  others: Output[],
  onNotice: (message: string) => void,
): Promise<void> {
  const snapshot = await runWork('Drawing', snapshotting(pattern, { script: false }));
  const content = Array.from(streamPicture(snapshot, format), ({ bytes }) => bytes);
  await writeOutputs([{ path, content }, ...others]);
  for (const notice of snapshot.notices()) onNotice(notice);
}
