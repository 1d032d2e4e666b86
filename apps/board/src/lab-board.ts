import { runProgram } from '@lab/cli-kit';
import { boardCommand } from './command';

void runProgram(boardCommand('lab-board'));
