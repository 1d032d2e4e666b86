export { AtomicFile, writeFileAtomic } from './atomic-file';
export { type Destination, destinationOf } from './destination';
export { fileError } from './file-error';
export { isRunning } from './temporary-files';
