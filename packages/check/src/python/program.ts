// What the judge can ask of a student's program, and what it hears back.
import type { Trial } from '@lab/core/exercise';

/** The ways in which a step can bring Python itself down. */
export type Fatality = 'endless' | 'crash';

export type Mishap = { line: number | null; lacks?: string | null } & (
  | { kind: Fatality | 'flood' | 'input' | 'exit' | 'memory' | 'undecided' }
  | { kind: 'raised'; classes: string[]; message: string }
);

export interface Outcome {
  mishap: Mishap | null;
  value: unknown;
  /** The arguments as the call left them. */
  args: unknown;
  printed: string;
  files: Record<string, string>;
}

/** A statement that did something on import. With no mishap, it printed. */
export interface ImportNote {
  file: string;
  line: number;
  mishap: Mishap | null;
}

/** Lab's own function in place of a student's. It gives Python source, or nothing if it has no answer. */
export type StandIn = (args: unknown[]) => string | undefined;

export interface Program {
  /** The functions of the file itself. */
  defined: string[];
  /** For each function, here or in an imported file, the names that it may reach. */
  uses: Map<string, string[]>;
  notes: ImportNote[];
  call(name: string, trial: Trial, effort: number, standIns: Map<string, StandIn>): Outcome;
}
