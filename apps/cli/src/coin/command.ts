import { Command } from 'commander';

export function coinCommand(): Command {
  return new Command('coin').description('The COMP202COIN cipher, and breaking substitution ciphers');
}
