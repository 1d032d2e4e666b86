// What a checker and its worker say to each other.
import type { Fatality } from '../python/program';
import type { FileReport, Job } from '../verdicts';

export interface Order {
  job: Job;
  isForClass: boolean;
  /** The steps that brought down an earlier worker. They count as failed, and are not run again. */
  fatal: Map<string, Fatality>;
}

export type Message =
  | { kind: 'step'; key: string; milliseconds: number }
  | { kind: 'report'; report: FileReport }
  /** Python has died. If it has taken no step yet, it could not start. */
  | { kind: 'crash'; message: string };

/** A worker of either Node or a browser. */
export interface Thread {
  send(order: Order): void;
  stop(): void;
}

export type StartThread = (listener: (message: Message) => void) => Thread;
