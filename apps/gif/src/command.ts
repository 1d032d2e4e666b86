import { examples, parseCount, parseSize, parseWholeNumber } from '@lab/cli-kit';
import { parseArea, takingPattern } from '@lab/life-cli/pattern-options';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { GifFlags } from './flags';

function parseDecimal(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Write a number, such as 10 or 0.5.');
  return Number(text);
}

export function gifCommand(name: string = 'gif'): Command {
  const typed = name === 'gif' ? 'lab gif' : name;
  return takingPattern(
    new Command(name).description('Turn a Life pattern into an animated GIF, an APNG, a video, a PNG or an SVG'),
  )
    .option(
      '-o, --output <file>',
      'a .gif, .apng, .mp4 or .webm, a still as .png or .svg, or a live .html (default: NAME.gif)',
    )
    .option('--images [folder]', 'also write a PNG of each frame (default: NAME_images)')
    .option('--max-size <bytes>', 'the best picture within a size, such as 500kB')
    .option('--force', 'replace NAME.gif and the pictures in NAME_images')
    .option('--json', 'report what was written as JSON')
    .optionsGroup('What to show (by default, what suits the pattern):')
    .option('--frames <count>', 'how many; fewer if the first comes round again', parseWholeNumber)
    .option('--from <count>', 'generations to pass first', parseCount)
    .option('--step <count>', 'generations from frame to frame', parseCount)
    .option('--view <X,Y,W,H>', 'the cells to show', parseArea)
    .option('--follow', 'let the camera travel with the pattern')
    .option('--no-follow', 'keep it still, even for a spaceship')
    .option('--no-script', 'pass over a LifeViewer script in the comments')
    .optionsGroup('How it plays:')
    .option('--fps <rate>', 'frames a second, up to 50', parseDecimal)
    .option('--hold <seconds>', 'rest on the first frame', parseDecimal)
    .option('--plays <count>', 'how many times (default: for ever)', parseWholeNumber)
    .optionsGroup('How it looks:')
    .option('--cell <pixels>', "a cell's side", parseWholeNumber)
    .option('--size <WxH>', "the picture's size in pixels", parseSize)
    .addOption(
      new Option('--theme <name>', "the colours (default: light, or the rule's own)").choices([
        'light',
        'dark',
        'mono',
      ]),
    )
    .option('--color <color>', 'live cells, such as navy or #1b2a41')
    .option('--background <color>', 'dead cells; it may be transparent')
    .option('--grid-color <color>', 'grid lines')
    .option('--gridlines', 'draw grid lines on cells as small as 3 pixels')
    .option('--no-gridlines', 'draw none')
    .option('--no-hexagons', 'draw a hexagonal rule in squares')
    .option('--trail', 'let cells fade out after they die')
    .option('--age', 'colour each cell by how long it has lived')
    .option('--label', 'print the generation and population')
    .addHelpText(
      'after',
      examples(
        `${typed} gosper-glider-gun`,
        `${typed} toad --images`,
        `${typed} acorn --theme dark --trail --label`,
        `${typed} r-pentomino --age --size 1080x1920 -o clip.mp4`,
        `${typed} glider --background transparent --size 128 --max-size 256kB`,
        `${typed} pulsar -o pulsar.svg`,
        `${typed} copperhead -o copperhead.html`,
      ),
    )
    .action(async (source: string | undefined, flags: GifFlags) => (await import('./make-gif')).makeGif(source, flags));
}
