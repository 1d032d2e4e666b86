import { Command } from 'commander';

export function puzzleCommand(): Command {
  return new Command('puzzle').description('Word searches: make, solve and play');
}
