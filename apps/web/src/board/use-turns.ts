import { type Action, describeGoalChange, type Game, play, undo } from '@lab/boardgame';
import { useState } from 'preact/hooks';
import { attempt } from '../ui/message-of';
import type { Played } from './use-motion';

/** The turns of a game, with redo, and what the last one did. */
export interface Turns {
  /** What the last turn did, or why it was refused. */
  remark: string | undefined;
  played: Played | undefined;
  canRedo: boolean;
  /** Plays a move or a power-up, and says whether the rules allowed it. */
  play(action: Action): boolean;
  undo(): void;
  redo(): void;
  /** Goes on with the game that `change` returns. Says whether there was one. */
  change(change: () => Game): boolean;
}

/** What is known of one game besides its data. */
interface Notes {
  game: Game;
  undone: Action[];
  remark?: string;
  played?: Played;
}

const REMARKS: Record<Action['type'], string | undefined> = {
  move: undefined,
  corners: 'The corners are gone.',
  combine: 'The boards are combined.',
};

export function useTurns(game: Game, onGame: (game: Game) => void): Turns {
  const [last, setNotes] = useState<Notes>();
  const notes: Notes = last?.game === game ? last : { game, undone: [] };

  function take(turn: () => Game, { undone, remark, played }: Omit<Notes, 'game'>): boolean {
    const { value: next, fault } = attempt(turn);
    if (!next) {
      setNotes({ ...notes, remark: fault });
      return false;
    }
    setNotes({ game: next, undone, played, remark: describeGoalChange(game, next) ?? remark });
    onGame(next);
    return true;
  }

  function playAction(action: Action, undone: Action[]): boolean {
    const played = action.type === 'move' ? { before: game.board, move: action } : undefined;
    return take(() => play(game, action), { undone, played, remark: REMARKS[action.type] });
  }

  return {
    remark: notes.remark,
    played: notes.played,
    canRedo: notes.undone.length > 0,
    play: (action) => playAction(action, []),
    undo: () => take(() => undo(game), { undone: [...game.actions.slice(-1), ...notes.undone] }),
    redo(): void {
      const [action, ...rest] = notes.undone;
      if (action) playAction(action, rest);
    },
    change: (change) => take(change, { undone: [] }),
  };
}
