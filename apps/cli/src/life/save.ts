import { checkOutput, note, stripControls, writeOutput } from '@lab/cli-kit';
import { type Pattern, patternEncoder } from '@lab/life';

function fitForTerminal(pattern: Pattern): Pattern {
  const { name, author, comments } = pattern;
  return {
    ...pattern,
    name: name && stripControls(name),
    author: author && stripControls(author),
    comments: comments.map(stripControls),
  };
}

/** Checks where a pattern is to go before any work is done, and returns the function that puts it there. */
export function saverFor(
  path: string,
  source: string | undefined,
  force: boolean | undefined,
): (pattern: Pattern) => Promise<void> {
  const encode = patternEncoder(path === '-' ? '.rle' : path);
  checkOutput(path, source, force);
  return (pattern: Pattern): Promise<void> =>
    writeOutput(
      path,
      encode(path === '-' && process.stdout.isTTY ? fitForTerminal(pattern) : pattern, {
        onNotice: (message: string): void => note(`Note: ${message}.`),
      }),
    );
}
