// What checking gives. All of it is plain data, since it comes from a worker.

export type Status = 'pass' | 'fail' | 'blocked' | 'missing';

export interface Verdict {
  name: string;
  /** The name of the assignment, which tells two functions of one name apart. */
  assignment: string;
  status: Status;
  /** For a failure: the smallest call that was found to fail, and what was wrong, as a sentence. */
  example?: string;
  /** For a blocked function: what stands in its way, as in `it calls get_row`. */
  reason?: string;
}

export interface FileReport {
  file: string;
  functions: Verdict[];
  /** What the file did on being imported, beyond defining things. */
  notes: string[];
  /** Why nothing in the file could be judged. */
  error?: string;
}

/** A file to check, among the files that it may import or open. Their paths are relative to its own folder. */
export interface Job {
  file: string;
  files: Record<string, Uint8Array>;
}

/** The verdicts on one student's files. */
export interface Mark {
  name: string;
  functions: Verdict[];
  notes: string[];
  /** Why a file could not be judged. */
  errors: string[];
}
