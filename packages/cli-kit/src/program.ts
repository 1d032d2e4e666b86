import { LabError } from '@lab/core';
import { type Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkCommandLine, helpTopic } from './command-line';
import { Interrupted } from './interrupt';
import { needsRestart, restart } from './narrow-space';
import { note } from './output';
import { prepareToExit } from './safe-exit';
import { stripControls } from './text';
import { UsageError } from './usage';

const EXIT = { failed: 1, usage: 2, interrupted: 130 } as const;
const MAX_TRACE_LINES = 12;
const MAX_TRACE_COLUMNS = 300;

/** The closing part of a command's help: `.addHelpText('after', examples(…))`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}

/** Has commander throw where it would exit, and clean the arguments that its complaints repeat. */
function takeOverErrors(command: Command): void {
  command.exitOverride().configureOutput({ outputError: (text, write) => write(stripControls(text)) });
  command.commands.forEach(takeOverErrors);
}

function exit(code: number): never {
  prepareToExit();
  process.exit(code);
}

/**
 * Ends the process after a bug. Node's own report would open with the line of source at fault, which in a bundle can
 * be very long.
 */
function crash(program: string, error: unknown): never {
  const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const lines = trace.split('\n', MAX_TRACE_LINES).map((line) => line.slice(0, MAX_TRACE_COLUMNS));
  note(`${program}: unexpected error: ${lines.join('\n')}`);
  exit(EXIT.failed);
}

/** Tells the user why the command failed, unless that is already known, and returns the exit code. */
function report(program: string, error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
  if (error instanceof Interrupted) return EXIT.interrupted;
  if (!(error instanceof LabError || error instanceof UsageError)) crash(program, error);
  note(`${program}: ${error.message}`);
  // A command's options come from its flags, so an error that names one is wrong usage.
  return error instanceof UsageError || error.option !== undefined ? EXIT.usage : EXIT.failed;
}

/** Runs a command on the process's arguments, and turns each expected failure into a sentence and an exit code. */
export async function runProgram(program: Command): Promise<void> {
  if (needsRestart()) return restart();
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A closed pipe only means that the reader, such as `head`, has all it wants.
    if (error.code === 'EPIPE') exit(0);
    note(`${program.name()}: cannot write the output: ${error.message}`);
    exit(EXIT.failed);
  });
  // With nobody to read the remarks, the job is still worth finishing.
  process.stderr.on('error', () => {});
  process.on('uncaughtException', (error) => crash(program.name(), error));
  takeOverErrors(program.version(manifest.version).enablePositionalOptions());
  try {
    const args = process.argv.slice(2);
    helpTopic(program, args)?.help();
    checkCommandLine(program, args);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(program.name(), error);
  }
  prepareToExit();
}
