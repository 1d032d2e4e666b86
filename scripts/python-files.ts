// Pyodide loads its own files at run time, so they are copied beside a bundle and never into it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PYODIDE: string = join(import.meta.dirname, '..', 'packages', 'check', 'node_modules', 'pyodide');
const FILES: string[] = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

export const PYODIDE_VERSION: string = JSON.parse(readFileSync(join(PYODIDE, 'package.json'), 'utf8')).version;

const NOTICE = `These files are Pyodide ${PYODIDE_VERSION}, unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide.
It holds CPython, © Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html).
`;

/** Makes the folder `python` in this one. */
export function copyPython(parent: string): void {
  const folder = join(parent, 'python');
  mkdirSync(folder, { recursive: true });
  for (const file of FILES) copyFileSync(join(PYODIDE, file), join(folder, file));
  writeFileSync(join(folder, 'NOTICE.txt'), NOTICE);
}
