import type { Game } from '@lab/boardgame';
import { type Bests, NO_BESTS, parseBests, withWin } from '@lab/boardgame/ui';
import { useState } from 'preact/hooks';
import { messageOf } from '../ui/message-of';
import { warn } from '../ui/notices';

const KEY = 'lab/bests/board';

function storedBests(): Bests {
  const json = localStorage.getItem(KEY);
  return json === null ? NO_BESTS : parseBests(json);
}

/** The bests that this browser keeps, and a function that adds a win to them. */
export function useBests(): [Bests, (game: Game, day?: string) => void] {
  const [bests, setBests] = useState(() => {
    try {
      return storedBests();
    } catch {
      // The visitor is told when a win cannot be kept.
      return NO_BESTS;
    }
  });

  function addWin(game: Game, day?: string): void {
    try {
      // They are read again, since another tab may have added to them.
      const next = withWin(storedBests(), game, day);
      localStorage.setItem(KEY, JSON.stringify(next));
      setBests(next);
    } catch (error) {
      setBests(withWin(bests, game, day));
      warn(`This win cannot be remembered. ${messageOf(error)}`);
    }
  }

  return [bests, addWin];
}
