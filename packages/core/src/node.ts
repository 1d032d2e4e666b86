export { freeAddressSpace, THREAD_BYTES, THREAD_CODE_MEGABYTES, WASM_MEMORY_BYTES } from './address-space';
export { AtomicFile, writeFileAtomic } from './atomic-file';
export { changeFiles, type FileChange } from './change-files';
export { type Destination, destinationOf } from './destination';
export { fileError } from './file-error';
export { Lock } from './lock';
