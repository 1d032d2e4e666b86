import { runProgram } from '@lab/cli-kit';
import { labCommand } from './command';

void runProgram(labCommand());
