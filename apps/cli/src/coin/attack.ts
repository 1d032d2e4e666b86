import { chooseSeed, Progress, UsageError } from '@lab/cli-kit';
import { type CipherKind, guessKey, type Key, Random } from '@lab/coin';
import type { CrackResult } from '@lab/coin/crack';

/** How much of a file is read before the attack: 400,000 coins. */
export const SAMPLE_LENGTH: number = 4_400_000;

export interface AttackFlags {
  method?: 'model' | 'frequency' | 'random';
  hint?: string[];
  kind?: CipherKind;
  alternatives?: number;
  tries?: number;
  seed?: number;
}

/** What an attack learns. The classroom ones give only a key. */
export type Finding = { key: Key } & Partial<Omit<CrackResult, 'plaintext'>>;

function withProgress(label: string, work: (onProgress: (fraction: number) => void) => Finding): Finding {
  const progress = new Progress(label);
  try {
    return work((fraction) => progress.update(fraction));
  } finally {
    progress.clear();
  }
}

/** The attack that the flags ask for. Only the real one loads the model. */
export async function chooseAttack(flags: AttackFlags): Promise<(text: string) => Finding> {
  const { method = 'model', hint: hints, kind, alternatives, tries } = flags;
  if (method !== 'random' && tries !== undefined) throw new UsageError('--tries needs --method random');
  if (method === 'model') {
    const { crack } = await import('@lab/coin/crack');
    return (text: string): Finding =>
      withProgress('Searching', (onProgress) => crack(text, { hints, kind, alternatives, onProgress }));
  }
  if (hints) throw new UsageError(`--method ${method} takes no hints`);
  const random = method === 'random' ? new Random(chooseSeed(flags.seed)) : undefined;
  return (text: string): Finding =>
    withProgress('Trying keys', (onProgress) => ({ key: guessKey(text, { method, tries, kind, onProgress }, random) }));
}
