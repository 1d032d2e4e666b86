import { plural, writeOutput } from '@lab/cli-kit';
import type { Pattern } from '@lab/life/ui/patterns';
import { snapshot } from '@lab/life/ui/pictures';
import { encodePng, encodeSvg } from '@lab/render';

export async function savePicture(
  pattern: Pattern,
  path: string,
  format: 'png' | 'svg',
  onNotice: (message: string) => void,
): Promise<void> {
  const { frame, style, cellsLeftOut } = snapshot(pattern);
  await writeOutput(path, (format === 'png' ? encodePng : encodeSvg)(frame, style));
  if (cellsLeftOut > 0n)
    onNotice(`the picture leaves out ${plural(cellsLeftOut, 'far-flung cell')}; see "lab gif --view"`);
}
