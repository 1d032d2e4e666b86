import { runProgram } from '@lab/cli-kit';
import { gifCommand } from './command';

void runProgram(gifCommand('lab-gif'));
