import { todayAt } from '../../contests/server.ts';
import { DAY_MS, monthOf, startOfMonth, utcDayOf } from '../../game/calendar.ts';
import type { DayResult } from '../../ranking/career.ts';
import { dayResultsKey } from '../../store/keys.ts';
import type { Settings } from '../../store/player.ts';
import { type Answer, show } from '../core/answer.ts';
import { MONTH } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import { readServer } from '../services/contest-records.ts';
import { readPlayer } from '../services/player-lock.ts';

// A player's month of daily deals.

/** How far back the calendar turns. */
const MONTHS_KEPT = 120;

export interface CalendarView {
  readonly month: number;
  readonly settings: Settings;
  /** Each day of the month. One that has yet to begin has no state. */
  readonly days: readonly { readonly day: number; readonly state?: DayResult | 'missed' | 'open' }[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
}

export const viewCalendar = useCase(
  [MONTH.optional()],
  async (app, visitor, asked?: number): Promise<Answer<CalendarView>> => {
    const today = todayAt(await readServer(app.store, visitor.venue), app.now());
    const latest = monthOf(today * DAY_MS);
    const month = Math.min(Math.max(asked ?? latest, latest - MONTHS_KEPT), latest);
    const { settings, unfinished } = await readPlayer(app, visitor.id);
    const results = await app.store.read(dayResultsKey(visitor.id, month));

    function stateOf(day: number): CalendarView['days'][number]['state'] {
      if (day > today) return undefined;
      const isStarted = unfinished.some(({ origin }) => origin?.kind === 'daily' && origin.day === day);
      return results[day] ?? (isStarted ? 'tried' : day === today ? 'open' : 'missed');
    }
    const [first = 0, next = 0] = [month, month + 1].map((at) => utcDayOf(startOfMonth(at).getTime()));
    const days = Array.from({ length: next - first }, (_, offset) => ({
      day: first + offset,
      state: stateOf(first + offset),
    }));
    return show({ month, settings, days, hasEarlier: month > latest - MONTHS_KEPT, hasLater: month < latest });
  },
);
