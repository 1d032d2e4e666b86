// Sharing a round between threads. The leader writes down its orders, and the helpers join in when they see them.
import { setStates, states } from '../block';
import { announce, awaitRound } from '../team';
import { lookOn, recordBytes, records, wakeMap } from '../tiling/store';
import { sitAt } from './desk';
import { workOnRound } from './wavefront';

const STRIPS: usize = 0;
const GENERATIONS: usize = 4;
const PARITY: usize = 8;
const THREADS: usize = 12;
const STATES: usize = 16;
const RECORDS: usize = 20;
const RECORD_BYTES: usize = 24;
const WAKE_MAP: usize = 28;
/** They stay as they are until the round is over. */
const orders: usize = memory.data(64, 64);

/** Calls the helpers to a round that has been started. */
export function callHelpers(round: i32, strips: i32, generations: i32, parity: i32, threads: i32): void {
  store<i32>(orders, strips, STRIPS);
  store<i32>(orders, generations, GENERATIONS);
  store<i32>(orders, parity, PARITY);
  store<i32>(orders, threads, THREADS);
  store<i32>(orders, states, STATES);
  store<usize>(orders, records, RECORDS);
  store<usize>(orders, recordBytes, RECORD_BYTES);
  store<usize>(orders, wakeMap, WAKE_MAP);
  announce(round);
}

/** A helper's whole life. Its number is from 1 up. */
export function help(thread: i32): void {
  sitAt(thread);
  for (let round = awaitRound(thread, 0); round; round = awaitRound(thread, round)) {
    // These may already be the orders of a later round, but then no step of this one is left to claim.
    const threads = load<i32>(orders, THREADS);
    if (thread >= threads) continue;
    setStates(load<i32>(orders, STATES));
    lookOn(load<usize>(orders, RECORDS), load<usize>(orders, RECORD_BYTES), load<usize>(orders, WAKE_MAP));
    const generations = load<i32>(orders, GENERATIONS);
    workOnRound(round, load<i32>(orders, STRIPS), generations, load<i32>(orders, PARITY), thread, threads);
  }
}
