import { examples, seedOption, wholeNumberBetween } from '@lab/cli-kit';
import { CATALOGUE } from '@lab/coin/ui/catalogue';
import { Command, Option } from 'commander';
import type { AssistFlags } from './assist';
import type { CrackFlags } from './crack';
import type { DecryptFlags } from './decrypt';
import type { EncryptFlags } from './encrypt';
import { cipherOption, groupsOption, KEY_FLAGS, languageOption, withKeyFlags } from './key-flags';
import type { SheetFlags } from './sheet';

type File = string | undefined;

const SPANISH_ALPHABET = 'es has 27 letters (default: en)';

function takingText(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('[file]', 'the text; - reads standard input')
    .option('--text <text>', 'the text itself, in place of a file');
}

function kindOption(): Option {
  const description = 'whether the spaces part words, or what the symbols are, if the looks mislead';
  return new Option('--kind <kind>', description).choices(CATALOGUE.kinds);
}

function hintOption(): Option {
  const addHint = (hint: string, earlier: string[] = []): string[] => [...earlier, hint];
  return new Option('--hint <hint>', 'Q=e, QXZ=the, COIN=e or a word of the text; may be repeated').argParser(addHint);
}

function useKeyOption(): Option {
  return new Option('--use-key <file>', 'encrypt with an earlier key').conflicts([...KEY_FLAGS, 'letters']);
}

function encryptCommand(): Command {
  const command = takingText('encrypt', 'Turn a text into coins or a classroom cipher, and save the key');
  return withKeyFlags(
    command,
    cipherOption(`a key that is not given is drawn at random (default: ${CATALOGUE.usualCiphers.message})`),
  )
    .addOption(useKeyOption())
    .addOption(groupsOption())
    .addOption(languageOption(SPANISH_ALPHABET))
    .option('-o, --output <file>', 'where the ciphertext goes; - prints it (default: NAME_encrypted.EXT)')
    .option('--key <file>', "where the new key goes (default: the ciphertext's name and .key.json)")
    .addOption(new Option('--letters', 'short for --cipher letters: no letter stands for itself').conflicts('cipher'))
    .option('--keep-case', 'do not put the text in lower case')
    .addOption(seedOption())
    .option('--json', 'report the files and the seed as JSON')
    .option('--force', 'replace an existing key or ciphertext')
    .addHelpText(
      'after',
      examples(
        'lab coin encrypt story.txt',
        'lab coin encrypt --text "Meet me at noon" --cipher caesar --shift 3',
        'lab coin encrypt story.txt --cipher vigenere --keyword lemon --groups 5',
        'lab coin encrypt --text "Meet me at noon" --cipher symbols --key noon.json',
        'lab coin encrypt --text "Make it one" --use-key noon.json',
      ),
    )
    .action(async (file: File, flags: EncryptFlags) => (await import('./encrypt')).encrypt(file, flags));
}

function decryptCommand(): Command {
  const command = takingText('decrypt', 'Get a text back with its key');
  return withKeyFlags(command, cipherOption('the cipher, to give its key by flags and not in a file'))
    .option('-o, --output <file>', 'where the text goes; - prints it (default: NAME_decrypted.EXT)')
    .addOption(
      new Option('--key <file>', "the key (default: the ciphertext's name and .key.json)").conflicts(KEY_FLAGS),
    )
    .addOption(languageOption(SPANISH_ALPHABET))
    .option('--lenient', 'go on past damaged and unknown coins, naming and marking them')
    .option('--json', 'report the files and any notes as JSON')
    .option('--force', 'replace an existing file')
    .addHelpText(
      'after',
      examples(
        'lab coin decrypt story_encrypted.txt',
        'lab coin decrypt pasted.txt --key noon.json -o -',
        'lab coin decrypt --text khoor --cipher caesar --shift 3',
      ),
    )
    .action(async (file: File, flags: DecryptFlags) => (await import('./decrypt')).decrypt(file, flags));
}

function crackCommand(): Command {
  const methods = ['model', 'frequency', 'random'];
  return takingText('crack', 'Recover English, Spanish, French or German from any of the ciphers, with no key')
    .option('-o, --output <file>', 'save the result instead of printing it')
    .addOption(hintOption())
    .addOption(cipherOption('try only this cipher'))
    .addOption(languageOption('try only this language'))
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
        'lab coin crack --text "KHOOR ZRUOG"',
        'lab coin crack --text "Gsv jfrxp yildm ulc qfnkh levi gsv ozab wlt" --hint G=t --hint lazy',
        'lab coin crack puzzles.txt --lines',
      ),
    )
    .action(async (file: File, flags: CrackFlags) => (await import('./crack')).crack(file, flags));
}

function assistCommand(): Command {
  return takingText('assist', 'Solve a cipher yourself, letter by letter')
    .option('-o, --output <file>', 'save the whole text at the end')
    .addOption(new Option('--blank', 'start with no guesses').conflicts(['fromCrack', 'hint']))
    .option('--from-crack', 'start from the cracked text, not from the guess by frequency')
    .addOption(hintOption().implies({ fromCrack: true }))
    .addOption(languageOption('the language of the text (default: en, or what --from-crack finds)'))
    .addOption(kindOption())
    .option('--save-key <file>', 'save the key at the end')
    .option('--force', 'replace an existing key, or the input')
    .addHelpText(
      'after',
      examples(
        'lab coin assist puzzle.txt --blank',
        'lab coin assist story_encrypted.txt',
        'lab coin assist puzzle.txt --from-crack -o solved.txt',
      ),
    )
    .action(async (file: File, flags: AssistFlags) => (await import('./assist')).assist(file, flags));
}

function sheetCommand(): Command {
  const command = takingText(
    'sheet',
    'Turn lines of quotations into a worksheet, or a spreadsheet into a test, with answers',
  );
  command.option('-o, --output <file>', 'a .pdf or .svg (default: NAME.pdf)');
  const description = `each puzzle draws the key that is not given (default: ${CATALOGUE.usualCiphers.worksheet})`;
  return withKeyFlags(command, cipherOption(description, CATALOGUE.printedCiphers))
    .addOption(useKeyOption())
    .addOption(groupsOption())
    .option('--reveal <count>', 'how many letters of each puzzle to fill in', wholeNumberBetween(0, 25))
    .option('--frequencies', "show how often each symbol occurs, and the language's commonest letters")
    .addOption(languageOption(`the language of the quotations; ${SPANISH_ALPHABET}`))
    .option('--title <text>', 'the heading (default: Cryptograms)')
    .option('--paper <size>', 'a4, letter, a5 or a size such as 6x9in (default: a4)')
    .option('--font <file>', 'a .ttf or .otf, for characters that the built-in font lacks')
    .option('--answers <file>', 'put the answers in a file of their own')
    .option('--no-answers', 'leave the answers out')
    .addOption(seedOption())
    .option('--json', 'report the files, the seed and the puzzles as JSON')
    .option('--force', 'replace NAME.pdf, a key or the input')
    .addHelpText(
      'after',
      examples(
        'lab coin sheet quotes.txt -o lesson.pdf --reveal 3 --frequencies',
        'lab coin sheet quotes.txt -o pupils.pdf --answers teacher.pdf --cipher symbols --paper letter',
        'lab coin sheet test.csv -o test.pdf --answers key.pdf',
      ),
    )
    .action(async (file: File, flags: SheetFlags) => (await import('./sheet')).sheet(file, flags));
}

export function coinCommand(): Command {
  return new Command('coin')
    .description('Make and break classroom ciphers, which protect nothing')
    .addCommand(encryptCommand())
    .addCommand(decryptCommand())
    .addCommand(sheetCommand())
    .addCommand(crackCommand())
    .addCommand(assistCommand())
    .addHelpText('after', examples('lab coin encrypt story.txt', 'lab coin crack story_encrypted.txt'));
}
