// Looks over the arguments before commander parses them, for the mistakes that it would let pass.
import type { Command, Option } from 'commander';
import { checkFormat, isKnownFormat } from './file-formats';
import { UsageError } from './usage';

const HELP_WORDS: string[] = ['help', '--help', '-h'];
/** `--`, a long flag with or without a value, or a short one. A negative number, `-` and a sentence are none of these. */
const FLAG_SHAPE = /^(--|--[a-z][a-z\d-]*(=.*)?|-[a-z])$/is;

/** One use of an option. */
interface Use {
  option: Option;
  value?: string;
}

function subcommandOf(command: Command, word: string | undefined): Command | undefined {
  return command.commands.find((child) => [child.name(), ...child.aliases()].some((name) => name === word));
}

/** The command that the leading words name, and the arguments after them. */
function descend(command: Command, args: string[]): [command: Command, rest: string[]] {
  const child = subcommandOf(command, args[0]);
  return child ? descend(child, args.slice(1)) : [command, args];
}

function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

/**
 * The command whose help is asked for, as in `lab help life run` or `lab life --help run`. Commander follows only the
 * first word. A command without subcommands is left to commander, since there `help` may be the name of a file.
 */
export function helpTopic(program: Command, args: string[]): Command | undefined {
  const [group, rest] = descend(program, args);
  if (group.commands.length === 0 || !rest.some((word) => HELP_WORDS.includes(word))) return undefined;
  const words = rest.filter((word) => !HELP_WORDS.includes(word) && !word.startsWith('-'));
  const [topic, [unknown]] = descend(group, words);
  if (unknown === undefined) return topic;
  const known = topic.commands.map((child) => child.name()).join(', ');
  throw new UsageError(`"${fullName(topic)}" has no command "${unknown}"${known && `; choose from ${known}`}`);
}

/** The option that an argument names, with its value if that is attached, as in `--output=a.rle` or `-n5`. */
function useIn(command: Command, argument: string): Use | undefined {
  for (const option of command.options) {
    const { long, short } = option;
    if (argument === long || argument === short) return { option };
    if (!option.required && !option.optional) continue;
    if (long && argument.startsWith(`${long}=`)) return { option, value: argument.slice(long.length + 1) };
    if (short && argument.startsWith(short)) return { option, value: argument.slice(short.length) };
  }
  return undefined;
}

function isFlag(command: Command, argument: string): boolean {
  return FLAG_SHAPE.test(argument) || (!/\s/.test(argument) && useIn(command, argument) !== undefined);
}

/** The options that the arguments use. Throws if one would take the flag after it for its value. */
function usesIn(command: Command, args: string[]): Use[] {
  const uses: Use[] = [];
  for (let index = 0; index < args.length && args[index] !== '--'; index++) {
    const use = useIn(command, args[index]);
    if (!use) continue;
    uses.push(use);
    if (!use.option.required || use.value !== undefined) continue;
    const [flag, next] = args.slice(index);
    if (next !== undefined && isFlag(command, next)) {
      const remedy = `if that is its value, write ${use.option.long}=${next}`;
      throw new UsageError(`${flag} needs a value, but ${next} follows it; ${remedy}`);
    }
    use.value = next;
    index++;
  }
  return uses;
}

/** Whether an option names one file. An option with a parser of its own may gather several. */
function namesOneFile({ flags, parseArg }: Option): boolean {
  return flags.includes('<file') && parseArg === undefined;
}

/** Commander lets the last use of an option win. That suits a number, but not a file, nor a flag and its `--no-` form. */
function checkAgreement(earlier: Use, later: Use): void {
  if (earlier.option.negate !== later.option.negate) {
    throw new UsageError(`${earlier.option.long} and ${later.option.long} contradict each other; choose one`);
  }
  if (namesOneFile(later.option) && later.value !== undefined && earlier.value !== later.value) {
    throw new UsageError(`${later.option.long} takes one file, but is given ${earlier.value} and ${later.value}`);
  }
}

/** Throws for a flag in the place of a value, flags that contradict each other, and a `--gif` that names a `.png`. */
export function checkCommandLine(program: Command, args: string[]): void {
  const [command, rest] = descend(program, args);
  const lastUses = new Map<string, Use>();
  for (const use of usesIn(command, rest)) {
    const { option, value } = use;
    const earlier = lastUses.get(option.attributeName());
    if (earlier) checkAgreement(earlier, use);
    lastUses.set(option.attributeName(), use);
    // An option that is named after a format says where a file of that format is to go.
    if (value !== undefined && namesOneFile(option) && isKnownFormat(option.name())) checkFormat(value, option.name());
  }
}
