import { examples, wholeNumberBetween } from '@lab/cli-kit';
import { Command } from 'commander';
import type { GifFlags } from './make-gif';
import { takingPattern } from './pattern-options';

export function gifCommand(name: string = 'gif'): Command {
  const typed = name === 'gif' ? 'lab gif' : name;
  return takingPattern(new Command(name).description('Turn a Life pattern into an animated GIF'))
    .option('-o, --output <file>', 'where to write it (default: NAME.gif)')
    .option('--images [folder]', 'also write a PNG of each frame (default: NAME_images)')
    .option('--force', 'replace NAME.gif and NAME_images')
    .option('--frames <count>', 'how many generations to show', wholeNumberBetween(1, 100_000))
    .option('--cell <pixels>', "a cell's side", wholeNumberBetween(1, 8192))
    .addHelpText('after', examples(`${typed} gosper-glider-gun`, `${typed} toad --images`))
    .action(async (source: string | undefined, flags: GifFlags) => (await import('./make-gif')).makeGif(source, flags));
}
