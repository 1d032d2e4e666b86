import { TreeBuilder } from '../cells/builder';
import type { Draft, Notify } from '../pattern/draft';
import type { ParsedPattern } from '../pattern/pattern';

export interface Reader {
  recognises(text: string): boolean;
  read(text: string, notify: Notify): Draft;
}

export interface Writer {
  /** For messages. */
  title: string;
  extensions: string[];
  keeps: {
    rule?: boolean;
    ruleFile?: boolean;
    boardSize?: boolean;
    states?: boolean;
    generation?: boolean;
    comments?: boolean;
  };
  /** A sentence, if Golly would not read the file as it is meant. */
  troubleInGolly?(pattern: ParsedPattern): string | undefined;
  /** Refuses at once what it cannot write; the text itself comes piece by piece. */
  write(pattern: ParsedPattern): Iterable<string>;
}

/** A builder that lets a short file fill only so much memory, whatever run counts it holds. */
export function builderFor(text: string): TreeBuilder {
  return new TreeBuilder(2 ** 19 + text.length);
}
