import { Random } from '@lab/core';
import {
  type Answer,
  type Assignment,
  answerOf,
  call,
  calls,
  Dispenser,
  type Trial,
  Tuple,
  type Value,
} from '@lab/core/exercise';
import fc, { type Arbitrary } from 'fast-check';
import { decryptWithUserInput, randomDecrypt } from '../classic/attacks';
import { decryptText, encryptText, getCryptDictionary } from '../classic/cipher';
import {
  COIN,
  message,
  OTHER_COIN,
  orRefusalOfEmpty,
  REFUSAL,
  seed,
  textOf,
  WORD_FILES,
  WORDS_FILE,
  wordsOf,
} from './inputs';

type Key = Map<string, string>;

const FILE = 'note.txt';
const KEY: Key = new Map([[COIN, 'a']]);
const TOO_MANY_KEYS: number[] = Array.from({ length: 79 }, (_, index) => index);
const plainText = textOf('abAé1 .-\n', 1);

/** Each index's values may repeat those of others, and end with one of its own. */
const keysAndGenerator: Arbitrary<Trial> = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...'abcde'), fc.array(fc.nat(2), { maxLength: 3 })), {
    selector: ([key]) => key,
  })
  .map((draws) =>
    call([draws.map(([key]) => key), new Dispenser(draws.map(([, values], at) => [...values, 10 + at]))]),
  );

function dictionaryOf({ args: [keys, generator] }: Trial): Answer[] {
  if (!(generator instanceof Dispenser)) return [REFUSAL];
  const lists = generator.lists.map((list) => [...list]);
  return [answerOf(() => getCryptDictionary(keys as Value[], (index) => lists[index].shift()))];
}

function encryptionOf({ args: [text], seed }: Trial): Answer[] {
  return orRefusalOfEmpty(
    text,
    answerOf(() => new Tuple(encryptText(text as string, new Random(seed)))),
  );
}

function decryptionOf({ args: [text, key] }: Trial): Answer[] {
  return orRefusalOfEmpty(
    text,
    answerOf(() => decryptText(text as string, key as Key)),
  );
}

/** The answers of a function that reads the file that its first argument names. */
function converting(convert: (text: string, trial: Trial) => Answer): (trial: Trial) => Answer[] {
  return (trial) => {
    const [name] = trial.args;
    if (typeof name !== 'string') return [REFUSAL];
    const text = trial.files?.[name];
    if (text === undefined) return [REFUSAL, { throws: 'FileNotFoundError' }];
    try {
      return [convert(text, trial)];
    } catch {
      return [REFUSAL];
    }
  };
}

function encryptedFile(text: string, { seed }: Trial): Answer {
  const [coins, key] = encryptText(text, new Random(seed));
  return { returns: key, writes: { 'note_encrypted.txt': coins } };
}

function decryptedFile(text: string, { args }: Trial): Answer {
  return { writes: { 'note_decrypted.txt': decryptText(text, args[1] as Key) } };
}

function bestTryOf(trial: Trial): Answer[] {
  const [text, tries] = trial.args as [string, number];
  return [answerOf(() => randomDecrypt(text, tries, wordsOf(trial, 2) as string[], new Random(trial.seed)))];
}

async function dialogueOf({ args: [text], typed = [] }: Trial): Promise<Answer[]> {
  if (typeof text !== 'string') return [REFUSAL];
  const replies = [...typed];
  const prints: string[] = [];
  const returns = await decryptWithUserInput(text, {
    ask: () => replies.shift() ?? '',
    print: (line) => prints.push(line),
  });
  return [{ returns, prints }];
}

const guessing = (args: Value[], seed: number = 0): Trial => ({ args, seed, files: WORD_FILES });
const swap = fc.tuple(fc.constantFrom(...'EOT'), fc.constantFrom(...' OTa'));

export const cipher: Assignment = {
  name: 'coinCrypt',
  title: 'COMP202COIN: the cipher. Any invalid argument raises AssertionError',
  exercises: [
    {
      name: 'getCryptDictionary',
      parameters: ['keys', 'generator'],
      description:
        'A dictionary from each key to generator(its index), which is called again until the value is new. The keys are distinct, and 78 at most.',
      hasEffects: true,
      examples: calls(
        [['a', 'b'], new Dispenser([[1], [1, 1, 2]])],
        [['a', 'a'], new Dispenser([[1], [2]])],
        [TOO_MANY_KEYS, new Dispenser(TOO_MANY_KEYS.map((index) => [index]))],
        ['a', new Dispenser([[1]])],
        [['a'], 1],
      ),
      trials: keysAndGenerator,
      answers: dictionaryOf,
    },
    {
      name: 'encryptText',
      parameters: ['text'],
      description:
        'A pair: the coins joined by -, and the dictionary from characters to coins. The text is put in lower case, and may then hold only ALL_CHARACTERS. Coins are drawn in order of first appearance.',
      hasEffects: true,
      examples: ['', 'a', 'A', 'aa', 'ba', 'ñ', 1].map((text) => ({ args: [text], seed: 0 })),
      trials: fc.record({ args: fc.tuple(plainText), seed }),
      answers: encryptionOf,
    },
    {
      name: 'encryptFile',
      parameters: ['filename'],
      description: 'Writes the encrypted text of NAME.EXT to NAME_encrypted.EXT, and returns the dictionary.',
      hasEffects: true,
      examples: [FILE, 'absent.txt', []].map((name) => ({ args: [name], seed: 0, files: { [FILE]: 'a' } })),
      trials: fc.tuple(plainText, seed).map(([text, seed]) => ({ args: [FILE], seed, files: { [FILE]: text } })),
      answers: converting(encryptedFile),
    },
    {
      name: 'decryptText',
      parameters: ['text', 'dictionary'],
      description:
        'The characters of the coins in the text. The dictionary maps coins to characters, and must hold every one.',
      examples: calls(['', KEY], [COIN, KEY], [OTHER_COIN, KEY], [1, KEY], [COIN, []]),
      trials: message.map(call),
      answers: decryptionOf,
    },
    {
      name: 'decryptFile',
      parameters: ['filename', 'dictionary'],
      description: 'Writes the decrypted text of NAME.EXT to NAME_decrypted.EXT.',
      hasEffects: true,
      examples: [
        [FILE, KEY],
        ['absent.txt', KEY],
        [[], KEY],
        [FILE, []],
      ].map((args) => ({ args, files: { [FILE]: COIN } })),
      trials: message.map(([text, key]) => ({ args: [FILE, key], files: { [FILE]: text } })),
      answers: converting(decryptedFile),
    },
    {
      name: 'randomDecrypt',
      parameters: ['text', 'n', 'wordsFilename'],
      description:
        'Tries n keys, each a dictionary from the distinct coins to random characters. Returns the reading with the greatest share of common words, and the last of equals.',
      hasEffects: true,
      effort: 2,
      examples: [
        [COIN, 1, WORDS_FILE],
        [COIN, 2, WORDS_FILE],
        [1, 1, WORDS_FILE],
        [COIN, '1', WORDS_FILE],
        [COIN, -1, WORDS_FILE],
      ].map((args) => guessing(args)),
      trials: fc
        .tuple(message, fc.integer({ min: 1, max: 12 }), seed)
        .map(([[text], n, seed]) => guessing([text, n, WORDS_FILE], seed)),
      answers: bestTryOf,
    },
    {
      name: 'decryptWithUserInput',
      parameters: ['text'],
      description:
        'Reads the commonest coin as the most popular letter, and so on. Prints "Decrypted string: " and the reading, and asks "End decryption? ". On yes it returns the reading. Otherwise it asks for two letters, swaps them, and repeats.',
      hasEffects: true,
      examples: [`${COIN}-${OTHER_COIN}`, 1].map((text) => ({ args: [text], typed: ['yes'] })),
      trials: fc.tuple(message, fc.array(swap, { maxLength: 2 })).map(([[text], swaps]) => ({
        args: [text],
        typed: [...swaps.flatMap((letters) => ['no', ...letters]), 'yes'],
      })),
      answers: dialogueOf,
    },
  ],
};
