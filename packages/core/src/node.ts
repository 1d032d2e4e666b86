export { AtomicFile, type AtomicFileOptions, writeFileAtomic } from './atomic-file';
export { fileError } from './file-error';
