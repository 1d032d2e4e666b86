import { chooseSeed, runWork, UsageError } from '@lab/cli-kit';
import { type CipherKind, guessKeyWork, type Key, Random } from '@lab/coin';
import type { CrackResult } from '@lab/coin/crack';

export interface AttackFlags {
  method?: 'model' | 'frequency' | 'random';
  hint?: string[];
  kind?: CipherKind;
  alternatives?: number;
  tries?: number;
  seed?: number;
}

/** What an attack learns. */
export interface Finding {
  key: Key;
  warning?: string | null;
  /** All that the real cracker found. The classroom attacks give only a key. */
  cracked?: CrackResult;
}

export type Attack = (text: string) => Promise<Finding>;

async function modelAttack({ hint: hints, kind, alternatives }: AttackFlags): Promise<Attack> {
  // The model is large, so it is loaded only here.
  const { crackWork } = await import('@lab/coin/crack');
  return async (text: string): Promise<Finding> => {
    const cracked = await runWork('Searching', crackWork(text, { hints, kind, alternatives }));
    return { key: cracked.key, warning: cracked.warning, cracked };
  };
}

/** The attack that the flags ask for. It shows its progress, and Ctrl-C stops it. */
export async function chooseAttack(flags: AttackFlags): Promise<Attack> {
  const { method = 'model', kind, tries } = flags;
  if (method !== 'random' && tries !== undefined) throw new UsageError('--tries needs --method random');
  if (method === 'model') return modelAttack(flags);
  if (flags.hint) throw new UsageError(`--method ${method} takes no hints`);
  if (flags.alternatives) throw new UsageError(`--method ${method} gives no alternatives`);
  const random = method === 'random' ? new Random(chooseSeed(flags.seed)) : undefined;
  return async (text: string): Promise<Finding> => ({
    key: await runWork('Trying keys', guessKeyWork(text, { method, tries, kind }, random)),
  });
}
