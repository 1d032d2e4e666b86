export { AtomicFile, writeFileAtomic } from './atomic-file';
export { changeFiles, type FileChange } from './change-files';
export { type Destination, destinationOf } from './destination';
export { fileError } from './file-error';
export { Lock } from './lock';
