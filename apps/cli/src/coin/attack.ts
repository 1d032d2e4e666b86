import { chooseSeed, longJob, runWork, UsageError } from '@lab/cli-kit';
import {
  type CipherKey,
  type CipherName,
  type DecryptOptions,
  decrypt,
  guessKeyWork,
  type LanguageCode,
  Random,
  separateClues,
} from '@lab/coin';
import type { Solution } from '@lab/coin/solve';
import { crew } from './crew';

export interface AttackFlags {
  method?: 'model' | 'frequency' | 'random';
  hint?: string[];
  kind?: string;
  cipher?: CipherName;
  language?: LanguageCode;
  alternatives?: number;
  tries?: number;
  seed?: number;
}

/** What an attack learns. */
export interface Finding {
  key: CipherKey;
  plaintext: string;
  warning?: string | null;
  /** All that the real cracker found. The classroom attacks give only a key. */
  cracked?: Solution;
}

export type Attack = (text: string, reporting: Pick<DecryptOptions, 'onNotice' | 'firstLine'>) => Promise<Finding>;

async function modelAttack({ hint: hints, kind, cipher, language, alternatives }: AttackFlags): Promise<Attack> {
  const { solve } = await import('@lab/coin/solve');
  return async (text, reporting): Promise<Finding> => {
    const options = { hints, kind, cipher, language, alternatives, crew, ...reporting };
    const cracked = await longJob('Searching', (following) => solve(text, { ...options, ...following }));
    return { key: cracked.key, plaintext: cracked.plaintext, warning: cracked.warning, cracked };
  };
}

/** The attack that the flags ask for. It shows its progress, and Ctrl-C stops it. */
export async function chooseAttack(flags: AttackFlags): Promise<Attack> {
  const { method = 'model', kind, tries } = flags;
  if (method !== 'random' && tries !== undefined) throw new UsageError('--tries needs --method random');
  if (method === 'model') return modelAttack(flags);
  if (flags.hint) throw new UsageError(`--method ${method} takes no hints`);
  if (flags.alternatives) throw new UsageError(`--method ${method} gives no alternatives`);
  if (flags.cipher || flags.language) throw new UsageError(`--method ${method} takes no --cipher and no --language`);
  const random = method === 'random' ? new Random(chooseSeed(flags.seed)) : undefined;
  return async (text, reporting): Promise<Finding> => {
    const { ciphertext } = separateClues(text);
    const key = await runWork('Trying keys', guessKeyWork(ciphertext, { method, tries, kind }, random));
    return { key, plaintext: decrypt(ciphertext, key, { lenient: true, ...reporting }) };
  };
}
