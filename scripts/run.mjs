// Sets the workspace up on a machine that has only Node and npm, then runs `lab` or pnpm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const manifest = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'));
const pnpmHome = join('.tools', manifest.packageManager.replace('@', '-'));
const isWindows = process.platform === 'win32';

/** The names of folders and files whose changes call for no new build. */
const NOT_SOURCE = /^(node_modules|dist|bench|\..*)$|\.(generated\.ts|test\.ts|tgz|md)$/;

/**
 * Settings of the npm that runs this script, which must not reach the installs made here. The first five come from
 * `npm install -g` and its like. The last two come from `-s`, and would silence the errors of npm and pnpm.
 */
const OUTER_SETTINGS = ['global', 'prefix', 'location', 'dry_run', 'omit', 'loglevel', 'reporter'];

/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, LAB_SETUP: '1', TURBO_TELEMETRY_DISABLED: '1' };
const pathName = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
env[pathName] = join(root, pnpmHome, 'node_modules', '.bin') + delimiter + env[pathName];
// npm reads these names in either case, and Windows may hand them on in capitals.
for (const name of Object.keys(env)) {
  if (OUTER_SETTINGS.some((setting) => name.toLowerCase() === `npm_config_${setting}`)) delete env[name];
}

// On Windows, `npm` and `pnpm` are batch files. Node starts those only through a shell, to which it passes the
// arguments unquoted. So both are started as the Node scripts that they are, and no shell is involved.
const PNPM = [process.execPath, join(root, pnpmHome, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')];

/**
 * The command that starts npm: the one that runs this script, or else the one that came with Node.
 * @returns {string[]}
 */
function npmCommand() {
  const running = process.env.npm_execpath;
  if (running?.endsWith('npm-cli.js')) return [process.execPath, running];
  if (isWindows) return [process.execPath, join(dirname(process.execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js')];
  return ['npm'];
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`lab: ${message}`);
  process.exit(1);
}

/**
 * Whether this Node is in a range such as `>=22.12`, or `^20.19`, which ends with its major version.
 * @param {string} range @returns {boolean}
 */
function isNodeIn(range) {
  const { node } = process.versions;
  const oldest = range.replace(/^(>=|\^)/, '');
  const isRecent = node.localeCompare(oldest, 'en', { numeric: true }) >= 0;
  return isRecent && (range.startsWith('>=') || node.split('.')[0] === oldest.split('.')[0]);
}

/**
 * Refuses a Node that is too old by name, before a tool fails on it in some obscure way.
 * @returns {void}
 */
function checkNode() {
  /** @type {string[]} */
  const ranges = manifest.engines.node.split(' || ');
  if (ranges.some(isNodeIn)) return;
  const needed = ranges.map((range) =>
    range.replace(/^>=(.*)/, '$1 or later').replace(/^\^((\d+).*)/, '$1 or a later $2'),
  );
  fail(`Node ${needed.join(', or ')} is needed, and this is ${process.versions.node}`);
}

/**
 * Runs one step of the set-up. Its output is shown only if it fails, and then the process ends.
 * @param {string} doing @param {string[]} commandLine @returns {void}
 */
function runQuietly(doing, [command, ...args]) {
  console.error(`lab: ${doing}…`);
  const result = spawnSync(command, args, { cwd: root, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (result.status === 0) return;
  const output = result.error?.message ?? (result.stdout + result.stderr).trim();
  const ending = result.signal ? `was ended by ${result.signal}` : 'failed';
  fail(`${doing} ${ending}:\n\n$ ${command} ${args.join(' ')}\n${output}`);
}

/**
 * The files under a folder that a build reads.
 * @param {string} folder @returns {string[]}
 */
function sourceFiles(folder) {
  return fs.readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (NOT_SOURCE.test(entry.name)) return [];
    return entry.isDirectory() ? sourceFiles(join(folder, entry.name)) : [join(folder, entry.name)];
  });
}

/**
 * Does the work unless its outputs exist and its inputs are as they were last time.
 * @param {string} name @param {string[]} inputs @param {string[]} outputs @param {() => void} work @returns {void}
 */
function whenChanged(name, inputs, outputs, work) {
  const hash = createHash('sha1');
  for (const file of inputs) hash.update(file).update(fs.readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const stamp = join(root, '.tools', `${name}.stamp`);
  const built = outputs.every((file) => fs.existsSync(join(root, file)));
  if (built && fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return;
  // Work that fails halfway may have spoilt the outputs of the last success.
  fs.rmSync(stamp, { force: true });
  work();
  fs.writeFileSync(stamp, digest);
}

/** @returns {void} */
function fetchPnpm() {
  if (fs.existsSync(join(root, pnpmHome, 'node_modules', 'pnpm'))) return;
  const flags = ['--prefix', pnpmHome, '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  runQuietly('fetching pnpm', [...npmCommand(), 'install', ...flags, manifest.packageManager]);
}

/** @returns {void} */
function install() {
  fetchPnpm();
  whenChanged('install', ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], ['node_modules/.pnpm'], () => {
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
    runQuietly('installing dependencies', [...PNPM, 'install', ...flags]);
  });
}

/** @param {string} doing @param {string[]} tasks What follows `turbo run`. @returns {void} */
function runTasks(doing, tasks) {
  runQuietly(doing, [...PNPM, 'exec', 'turbo', 'run', ...tasks, '--output-logs=errors-only']);
}

/**
 * Bundles the commands and the site from the packages' source. The libraries' own builds take longer, and are not needed.
 * @returns {void}
 */
function bundleApps() {
  const sources = ['packages', 'apps', 'scripts'].flatMap(sourceFiles);
  const inputs = [...sources, 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];
  const outputs = [...Object.values(manifest.bin), 'apps/web/dist/index.html'];
  whenChanged('build', inputs, outputs, () => runTasks('building', ['bundle']));
}

/**
 * `npm install -g git+…` links its temporary clone into the prefix and then deletes the clone, which leaves
 * dangling commands. With an empty folder in the link's place, npm unpacks the real package there.
 * @returns {void}
 */
function unlinkTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: nested } = process.env;
  if (global !== 'true' || !nested || !prefix) return;
  const link = join(prefix, isWindows ? '' : 'lib', 'node_modules', manifest.name);
  if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (fs.realpathSync(link) !== fs.realpathSync(root)) return;
  fs.unlinkSync(link);
  fs.mkdirSync(link);
}

checkNode();
const [task, ...given] = process.argv.slice(2);
// pnpm, unlike npm, passes the `--` on. So does npm when it is doubled for PowerShell, which may swallow the first.
const args = given[0] === '--' ? given.slice(1) : given;
if (task === 'pnpm') {
  // `pnpm install` is what mends an outdated lockfile, on which the usual install would fail.
  if (args[0] === 'install') fetchPnpm();
  else install();
  const [node, pnpm] = PNPM;
  const { status, error } = spawnSync(node, [pnpm, ...args], { cwd: root, env, stdio: 'inherit' });
  if (error) fail(`cannot run pnpm: ${error.message}`);
  process.exitCode = status ?? 1;
} else if (task === 'start') {
  install();
  bundleApps();
  const lab = join(root, manifest.bin.lab);
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv = [process.argv[0], lab, ...args];
  await import(pathToFileURL(lab).href);
} else if (task === 'library') {
  // npm calls this in a package's folder, before it packs the package.
  install();
  runTasks('building the library and its reference', [
    'build',
    'reference',
    `--filter=${process.env.npm_package_name}`,
  ]);
} else if (!process.env.LAB_SETUP) {
  // `prepare` also runs inside the install above, where it must do nothing.
  install();
  bundleApps();
  runTasks('building the libraries', ['build']);
  unlinkTemporaryClone();
}
