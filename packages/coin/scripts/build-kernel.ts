// Compiles the AssemblyScript in the assembly folder, and inlines it in a TypeScript module.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/** In pages of 64 KiB: room for all that assembly/memory.ts lays out. */
const MEMORY = 60;
const COMMAND = `assembly/index.ts --outFile kernel.wasm -O3 --runtime stub --noAssert --use abort= --initialMemory ${MEMORY} --maximumMemory ${MEMORY}`;

const { error, stderr } = await asc.main(COMMAND.split(' '), {
  writeFile(_name: string, contents: string | Uint8Array): void {
    const kernel = `export const KERNEL: string = '${Buffer.from(contents).toString('base64')}';`;
    writeFileSync('src/layers/kernel.generated.ts', `// Made by scripts/build-kernel.ts.\n${kernel}\n`);
  },
});
if (error) throw new Error(`${error.message}\n${stderr}`);
