// Compiles the AssemblyScript kernels and inlines them in a TypeScript module.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/**
 * With `--zeroFilledMemory` a kernel's buffers are not cleared as it starts, which keeps it small, and lets a second
 * thread start it in a memory that is in use.
 */
const THREADS: string[] = ['--enable', 'threads', '--zeroFilledMemory'];
/** Each kernel's entry, and any flags of its own. Those that share code stand together, which gzip gains by. */
const KERNELS: Record<string, string[]> = {
  TILES: ['assembly/tiles/index.ts', ...THREADS],
  LOOKUP: ['assembly/lookup/index.ts', ...THREADS],
  RANGED: ['assembly/ranged/index.ts', '--zeroFilledMemory'],
  HASHLIFE: ['assembly/hashlife/index.ts', '--use', 'BYTE_LEAVES=0', ...THREADS],
  LOOKUP_HASHLIFE: ['assembly/hashlife/index.ts', '--use', 'BYTE_LEAVES=1', ...THREADS],
  SHORT_RUNS: ['assembly/short-runs.ts', '--zeroFilledMemory'],
  SOUPS: ['assembly/soups/index.ts'],
};
const FLAGS: string[] = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--importMemory',
  '--use',
  'abort=',
];

async function compile(entry: string[]): Promise<string> {
  let binary = '';
  const names = process.env.KERNEL_NAMES ? ['--debug'] : [];
  const { error, stderr } = await asc.main([...entry, '--outFile', 'kernel.wasm', ...FLAGS, ...names], {
    writeFile(_name: string, contents: string | Uint8Array): void {
      binary = Buffer.from(contents).toString('base64');
    },
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return binary;
}

let source = '// Made by scripts/build-kernels.ts from the assembly folder.\n';
for (const [name, entry] of Object.entries(KERNELS)) {
  source += `export const ${name}: string = '${await compile(entry)}';\n`;
}
writeFileSync('src/wasm/kernels.generated.ts', source);
