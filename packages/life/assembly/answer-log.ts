// Only the leader can call a lookup rule. It writes each answer to a log, from which a helper learns without waiting.

/** How many bytes of the log are written. */
const written: usize = memory.data(64, 64);

let log: usize = 0;
let logBytes: usize = 0;
let bytesRead: usize = 0;

/** The leader does this before a helper reads. With no room, there is no log. */
export function startLog(start: usize, bytes: usize): void {
  joinLog(start);
  logBytes = bytes;
  store<usize>(written, 0);
}

export function joinLog(start: usize): void {
  log = start;
  bytesRead = 0;
}

/** A full log takes no more. */
export function logEntry(entry: v128): void {
  const length = load<usize>(written);
  if (length >= logBytes) return;
  v128.store(log + length, entry);
  atomic.store<usize>(written, length + 16);
}

/** Where the first entry is that this thread has not yet been given, or 0. */
export function nextLogged(): usize {
  if (bytesRead >= atomic.load<usize>(written)) return 0;
  bytesRead += 16;
  return log + bytesRead - 16;
}
