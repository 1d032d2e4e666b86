import { examples, seedOption, wholeNumberBetween } from '@lab/cli-kit';
import { Command, Option } from 'commander';
import type { AssistFlags } from './assist';
import type { CrackFlags } from './crack';
import type { DecryptFlags } from './decrypt';
import type { EncryptFlags } from './encrypt';
import { addHint } from './hint-flags';

type File = string | undefined;

function takingText(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('[file]', 'the text; - reads standard input')
    .option('--text <text>', 'the text itself, in place of a file');
}

function kindOption(): Option {
  const kinds = ['coins', 'spaced', 'unspaced'];
  return new Option('--kind <kind>', 'the kind of cipher, if its looks mislead').choices(kinds);
}

function hintOption(): Option {
  return new Option('--hint <hint>', 'Q=e, QXZ=the, COIN=e or a word of the text; may be repeated').argParser(addHint);
}

function encryptCommand(): Command {
  return takingText('encrypt', 'Turn a text into coins or a cryptogram, and save the key')
    .option('-o, --output <file>', 'where the ciphertext goes; - prints it (default: NAME_encrypted.EXT)')
    .option('--key <file>', "where the new key goes (default: the ciphertext's name and .key.json)")
    .option('--letters', 'make an ordinary cryptogram, in which no letter stands for itself')
    .option('--keep-case', 'do not put the text in lower case')
    .addOption(seedOption())
    .option('--json', 'report the files and the seed as JSON')
    .option('--force', 'replace an existing key or ciphertext')
    .addHelpText(
      'after',
      examples('lab coin encrypt story.txt', 'lab coin encrypt --letters --text "Meet me at noon" --key noon.json'),
    )
    .action(async (file: File, flags: EncryptFlags) => (await import('./encrypt')).encrypt(file, flags));
}

function decryptCommand(): Command {
  return takingText('decrypt', 'Get a text back with its key')
    .option('-o, --output <file>', 'where the text goes; - prints it (default: NAME_decrypted.EXT)')
    .option('--key <file>', "the key (default: the ciphertext's name and .key.json)")
    .option('--lenient', 'go on past damaged and unknown coins, naming and marking them')
    .option('--json', 'report the files and any notes as JSON')
    .option('--force', 'replace an existing file')
    .addHelpText(
      'after',
      examples('lab coin decrypt story_encrypted.txt', 'lab coin decrypt pasted.txt --key noon.json -o -'),
    )
    .action(async (file: File, flags: DecryptFlags) => (await import('./decrypt')).decrypt(file, flags));
}

function crackCommand(): Command {
  const methods = ['model', 'frequency', 'random'];
  return takingText('crack', 'Recover English from coins or a cryptogram, with no key')
    .option('-o, --output <file>', 'save the result instead of printing it')
    .addOption(hintOption())
    .addOption(kindOption())
    .option('--alternatives <count>', 'how many other readings to give (default: 5)', wholeNumberBetween(0, 100))
    .option('--save-key <file>', 'save the key that was found')
    .addOption(new Option('--lines', 'crack each line by itself, and give a line of JSON for it').conflicts('saveKey'))
    .addOption(
      new Option('--method <method>', 'the last two are the classroom attacks').choices(methods).default('model'),
    )
    .option('--tries <count>', 'how many keys --method random tries (default: 1000)', wholeNumberBetween(1, 1e9))
    .addOption(seedOption())
    .option('--json', 'give the text, key, confidence and alternatives as JSON')
    .option('--force', 'replace an existing key, or the input')
    .addHelpText(
      'after',
      examples(
        'lab coin crack story_encrypted.txt',
        'lab coin crack --text "Gsv jfrxp yildm ulc qfnkh levi gsv ozab wlt" --hint G=t --hint lazy',
        'lab coin crack puzzles.txt --lines',
      ),
    )
    .action(async (file: File, flags: CrackFlags) => (await import('./crack')).crack(file, flags));
}

function assistCommand(): Command {
  return takingText('assist', 'Solve a cipher yourself, by swapping letters')
    .option('-o, --output <file>', 'save the whole text at the end')
    .option('--from-crack', 'start from the cracked text, not from the guess by frequency')
    .addOption(hintOption().implies({ fromCrack: true }))
    .addOption(kindOption())
    .option('--save-key <file>', 'save the key at the end')
    .option('--force', 'replace an existing key, or the input')
    .addHelpText(
      'after',
      examples('lab coin assist story_encrypted.txt', 'lab coin assist puzzle.txt --from-crack -o solved.txt'),
    )
    .action(async (file: File, flags: AssistFlags) => (await import('./assist')).assist(file, flags));
}

export function coinCommand(): Command {
  return new Command('coin')
    .description('The COMP202COIN teaching cipher, which protects nothing, and breaking substitution ciphers')
    .addCommand(encryptCommand())
    .addCommand(decryptCommand())
    .addCommand(crackCommand())
    .addCommand(assistCommand())
    .addHelpText('after', examples('lab coin encrypt story.txt', 'lab coin crack story_encrypted.txt'));
}
