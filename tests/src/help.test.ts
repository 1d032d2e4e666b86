import { labCommand } from '@lab/cli';
import { expect, test } from 'vitest';
import { allCommands } from '../workspace';

test.each(allCommands(labCommand()))('the help of %s ends with examples', (_, command) => {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help).toMatch(/\nExamples:\n( {2}.*\n)+$/);
});
