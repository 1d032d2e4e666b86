import { Command } from 'commander';

export function boardCommand(name: string = 'board'): Command {
  return new Command(name).description('A matching game: swap pieces to form 2×2 squares');
}
