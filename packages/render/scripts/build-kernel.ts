// Compiles the AssemblyScript in the assembly folder, and inlines it in a TypeScript module.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/** In pages of 64 KiB. assembly/bits.ts gives the reason. */
const MOST_MEMORY = 8192;
const COMMAND = `assembly/index.ts --outFile kernel.wasm -O3 --enable simd --runtime stub --noAssert --use abort= --maximumMemory ${MOST_MEMORY}`;

const { error, stderr } = await asc.main(COMMAND.split(' '), {
  writeFile(_name: string, contents: string | Uint8Array): void {
    const kernel = `export const KERNEL: string = '${Buffer.from(contents).toString('base64')}';`;
    writeFileSync('src/kernel.generated.ts', `// Made by scripts/build-kernel.ts.\n${kernel}\n`);
  },
});
if (error) throw new Error(`${error.message}\n${stderr}`);
