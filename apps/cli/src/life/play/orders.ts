// The keys of the player that ask a question, or take a while.
import { existsSync } from 'node:fs';
import { isStream, type Key, UsageError } from '@lab/cli-kit';
import { finishInSlices, LabError, readCount } from '@lab/core';
import { findingCourse } from '@lab/life/editor';
import { saverFor } from '../save';
import type { Player } from './player';

export interface Order {
  /** What to ask before it is carried out, if anything. */
  question?(player: Player): string;
  /** Returns what to tell the user. */
  carryOut(player: Player, answer: string): Promise<string>;
}

function suggestedName({ stem, timeline }: Player): string {
  return `${stem}-${timeline.pattern.generation}.rle`;
}

const GO_TO: Order = {
  question: (): string => 'Go to generation: ',
  async carryOut(player: Player, answer: string): Promise<string> {
    player.timeline.goTo(readCount(answer));
    return '';
  },
};

const SAVE: Order = {
  question: (player: Player): string => `Save as (${suggestedName(player)}): `,
  async carryOut(player: Player, answer: string): Promise<string> {
    const path = answer || suggestedName(player);
    if (isStream(path) || existsSync(path)) return `${path} exists already; choose another name.`;
    const remarks = [`Saved ${path}`];
    await saverFor(path, undefined, false, (notice) => remarks.push(notice))(player.timeline.pattern);
    return `${remarks.join('; ')}.`;
  },
};

export const FOLLOW: Order = {
  async carryOut({ camera, timeline }: Player): Promise<string> {
    const { isFollowing } = camera;
    camera.follow(isFollowing ? undefined : await finishInSlices(findingCourse(timeline.pattern, camera.area)));
    return isFollowing || camera.isFollowing ? '' : 'There is no ship to follow here.';
  },
};

const ORDERS: Record<Key, Order> = { g: GO_TO, s: SAVE, t: FOLLOW };

export function orderFor(key: Key): Order | undefined {
  return Object.hasOwn(ORDERS, key) ? ORDERS[key] : undefined;
}

/** A mistake in the answer is told like any other result, and the player goes on. */
export async function obey(order: Order, player: Player, answer: string): Promise<string> {
  try {
    return await order.carryOut(player, answer.trim());
  } catch (error) {
    if (error instanceof LabError || error instanceof UsageError) return error.message;
    throw error;
  }
}
