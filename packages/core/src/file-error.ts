import { LabError } from './errors';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
  EEXIST: 'it already exists',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links run in a circle',
  EPIPE: 'its reader has gone',
  EBADF: 'it is not open for that',
};

/** A failed system call as a sentence, with the code `cannot-read` or `cannot-write`. */
export function fileError(action: 'read' | 'write', path: string, cause: unknown): LabError {
  if (cause instanceof LabError) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new LabError(`cannot-${action}`, `cannot ${action} ${path}: ${REASONS[code] ?? message}`, { cause });
}
