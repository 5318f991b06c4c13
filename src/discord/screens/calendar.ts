// A player's month of daily deals, from which any day can be played.

import { type CalendarView, viewCalendar } from '../../app/contests/calendar.ts';
import { dateOf, mondayOf, startOfMonth } from '../../game/calendar.ts';
import { DAY_MARKS, type DayState, drawCalendar } from '../../render/calendar.ts';
import { dayName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import { buttonIf, heading, menu, type Part, picture, row, screen, small, text } from '../parts.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { startReply } from './games.ts';
import { replyTo } from './refusals.ts';
import { showsPictures } from './scene.ts';

/** A menu holds 25 options, so a month takes two. */
const DAYS_A_MENU = 16;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

function monthPart(reader: Reader, { days, settings }: CalendarView): Part {
  const { t } = reader;
  const first = days[0]?.day ?? 0;
  const firstColumn = first - mondayOf(first);
  const legend = t.calendar.states;
  const states = Object.keys(DAY_MARKS) as DayState[];
  const lines = states.flatMap((wanted) => {
    const dates = days.flatMap(({ state }, at) => (state === wanted ? at + 1 : []));
    return dates.length > 0 ? `${legend[wanted]}: ${dates.join(' ')}.` : [];
  });
  if (!showsPictures(reader, settings)) return text(...lines);
  const weekdays = WEEK.map((offset) => t.formats.weekday(dateOf(mondayOf(first) + offset)));
  return picture(
    drawCalendar({ firstColumn, days: days.map(({ state }) => state), weekdays, legend }, settings.theme),
    lines.join(' '),
  );
}

function calendarScreen(reader: Reader, view: CalendarView): Screen {
  const { t } = reader;
  const { month, days, hasEarlier, hasLater } = view;
  const options = days.flatMap(({ day, state }) =>
    state ? { label: dayName(t, day), description: t.calendar.states[state], value: String(day) } : [],
  );
  const menus = [options.slice(0, DAYS_A_MENU), options.slice(DAYS_A_MENU)].filter((part) => part.length > 0);
  return screen(
    text(heading(t.calendar.title(t.formats.month(startOfMonth(month))))),
    monthPart(reader, view),
    text(small(t.calendar.about)),
    ...menus.map((part, at) =>
      menu(
        customId('playDay', { month, via: String(at) }),
        t.calendar.play(part[0]?.label ?? '', part.at(-1)?.label ?? ''),
        part,
      ),
    ),
    row(
      buttonIf(t.buttons.earlier, 'earlier', hasEarlier && customId('calendar', { month: month - 1 })),
      buttonIf(t.buttons.later, 'later', hasLater && customId('calendar', { month: month + 1 })),
    ),
  );
}

async function calendarReply({ app, visitor }: Request, month?: number): Promise<MessageReply> {
  const kind = month === undefined ? 'private' : 'update';
  return replyTo(await viewCalendar(app, visitor, month), (view) => ({
    kind,
    draw: (reader) => calendarScreen(reader, view),
  }));
}

export const calendarPresses = {
  calendar: (request, { month }) => calendarReply(request, month),
  async playDay(request, { month }, day) {
    const next = await startReply(request, { kind: 'daily', day: Number(day) });
    // Redrawing the calendar clears its menu.
    return { ...(await calendarReply(request, month)), next };
  },
} satisfies Partial<Presses>;
