import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of the installed library that a file belongs to. */
const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  return `== ${name} ${version} (${license})\n\n${text}\n`;
}

/** The licences of the libraries that the bundled files come from. They must travel with the code. */
export function licencesOf(bundledFiles: string[]): string {
  // esbuild also lists the files that a library leaves out for browsers.
  const included = bundledFiles.filter((file) => !file.startsWith('(disabled):'));
  const folders = new Set(included.flatMap((file) => LIBRARY_FOLDER.exec(file)?.[0] ?? []));
  return [...folders].map(noticeOf).sort().join('\n');
}
