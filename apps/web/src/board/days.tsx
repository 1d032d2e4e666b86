import { type Bests, dayAfter, drawStars, starsOfDay, streakOf, today } from '@lab/boardgame/ui';
import { plural } from '@lab/core';
import type { JSX } from 'preact';
import { Button } from '../ui/button';

interface DaysProps {
  bests: Bests;
  /** The day whose board is on show, if any. */
  shown: string | undefined;
  onDay(day: string): void;
}

const DAYS_BACK = [-6, -5, -4, -3, -2, -1, 0];

function weekdayOf(day: string): string {
  return new Date(day).toLocaleDateString('en', { weekday: 'short', timeZone: 'UTC' });
}

function describeBests(bests: Bests): string {
  const wins = Object.values(bests.boards);
  if (wins.length === 0) return 'Everyone gets the same board. Win it in par for three stars.';
  const stars = wins.reduce((sum, best) => sum + best.stars, 0);
  const streak = streakOf(bests, today());
  const total = `You have ${plural(stars, 'star')} from ${plural(wins.length, 'board')}`;
  return streak > 1 ? `${total}, and have won ${streak} days in a row.` : `${total}.`;
}

/** The boards of the last week, with the stars that each has earned. */
export function Days({ bests, shown, onDay }: DaysProps): JSX.Element {
  return (
    <section class="panel section">
      <div class="row spread">
        <h2>Board of the day</h2>
        <Button kind="primary" onClick={() => onDay(today())}>
          Play today’s
        </Button>
      </div>
      <div class="board-days">
        {DAYS_BACK.map((days) => dayAfter(today(), days)).map((day) => (
          <Button
            key={day}
            kind="quiet"
            label={`${weekdayOf(day)} ${day}: ${plural(starsOfDay(bests, day), 'star')}`}
            aria-pressed={day === shown}
            onClick={() => onDay(day)}
          >
            {weekdayOf(day)} <span class="board-stars">{drawStars(starsOfDay(bests, day))}</span>
          </Button>
        ))}
      </div>
      <p class="hint">{describeBests(bests)}</p>
    </section>
  );
}
