// The daily deal's card: as a player asks for it, as it is pinned, and as the bot posts it each day.
import { TimestampStyles, time, userMention } from 'discord.js';
import { viewDaily } from '../../app/contests/daily.ts';
import { setReminder } from '../../app/contests/reminders.ts';
import type { Post } from '../../app/core/channels.ts';
import type { DailyView } from '../../app/core/views.ts';
import { dateOf } from '../../game/calendar.ts';
import { DEFAULT_LOOK } from '../../render/look.ts';
import { drawPoster } from '../../render/poster.ts';
import { dayName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import {
  bold,
  button,
  fromNow,
  heading,
  type Maybe,
  nameOf,
  notice,
  type Part,
  picture,
  row,
  screen,
  small,
  text,
} from '../parts.ts';
import type { Draw, MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { mentionOf } from './admin.ts';
import { startReply } from './games.ts';
import { rankingId } from './leaderboard.ts';
import { replyTo } from './refusals.ts';
import { effort, topLines } from './standings.ts';

const NAME_LENGTH = 16;
/** Of a message's 4,000 characters, what is left after the card's title, small print and reader's own lines. */
const ROOM_FOR_SERVER = 3300;
/** With its comma and space. */
const MENTION_LENGTH = 25;

export const playTodayId = (postedOn: number): string => customId('today', { postedOn });

type ServerDay = NonNullable<DailyView['server']>;

/** Names as many of yesterday's winners as `room` characters hold, and counts the rest. */
function yesterdayPart(reader: Reader, { best, others }: ServerDay['yesterday'], room: number): Maybe<Part> {
  const { daily } = reader.t;
  if (!best) return undefined;
  const names: string[] = others.slice(0, Math.floor(room / MENTION_LENGTH)).map(userMention);
  if (others.length > names.length) names.push(daily.others(others.length - names.length));
  return text(
    bold(daily.yesterday),
    `★ ${daily.winner(userMention(best.player.id), best.score)}`,
    names.length > 0 && small(daily.finishers(names)),
  );
}

function playingPart(reader: Reader, { playing, tried }: ServerDay): Maybe<Part> {
  const { daily } = reader.t;
  const lines = playing.map(({ player, cardsHome }) => daily.progress(nameOf(reader, player, NAME_LENGTH), cardsHome));
  return (
    (lines.length > 0 || tried > 0) &&
    text(lines.length > 0 && bold(daily.playingNow), ...lines, tried > 0 && small(daily.tried(tried)))
  );
}

function serverParts(reader: Reader, { server }: DailyView): Maybe<Part>[] {
  const { daily, standings } = reader.t;
  if (!server) return [];
  const { streak, champion, yesterday, today } = server;
  const parts = [
    (streak > 0 || champion) &&
      text(
        streak > 0 && daily.serverStreak(streak),
        champion && `♛ ${daily.champion(nameOf(reader, champion.player), champion.score)}`,
      ),
    text(bold(daily.today), ...topLines(reader, today, standings.nobody)),
    playingPart(reader, server),
    server.puzzleSolvers > 0 && text(reader.t.puzzles.solvers(server.puzzleSolvers)),
  ];
  const used = parts.reduce(
    (sum, part) => sum + (part && 'content' in part.component ? part.component.content.length : 0),
    0,
  );
  return parts.toSpliced(1, 0, yesterdayPart(reader, yesterday, ROOM_FOR_SERVER - used));
}

const termsLine = ({ t }: Reader, { closesAt }: DailyView): Maybe<string> =>
  small(`${t.contest.terms} ${t.daily.next(time(new Date(closesAt), TimestampStyles.ShortTime), fromNow(closesAt))}`);

const watchButton = ({ t }: Reader, { day, server }: DailyView) =>
  server?.yesterday.best && button(t.daily.watchWinner, customId('watchDay', { day: day - 1 }));

const puzzleRow = ({ t }: Reader): Maybe<Part> => row(button(t.puzzles.today, customId('dailyPuzzle', {})));

const extrasRow = ({ t }: Reader, { server }: DailyView): Maybe<Part> =>
  row(
    button(t.calendar.open, customId('calendar', {})),
    server?.posted && button(t.reminders.remindMe, customId('remind', {})),
  );

export const reminderScreen =
  ({ day, closesAt, players }: (Post & { kind: 'reminder' })['view']): Draw =>
  ({ t }) =>
    screen(
      text(t.reminders.reminder(fromNow(closesAt)), players.map(userMention).join(' ')),
      row(
        button(t.buttons.playDeal, customId('dailyOf', { day }), 'main'),
        button(t.reminders.turnOff, customId('remind', { on: false })),
      ),
    );

export const dailyPostScreen =
  (daily: DailyView, role?: string): Draw =>
  (reader) => {
    const { t } = reader;
    const { day, server } = daily;
    const poster = { kind: 'daily', dayOfMonth: dateOf(day).getUTCDate(), streak: server?.streak ?? 0 } as const;
    return screen(
      text(heading(t.daily.title(dayName(t, day))), role && mentionOf(role)),
      reader.takesFiles && picture(drawPoster(poster, DEFAULT_LOOK.theme), t.daily.alt(dayName(t, day))),
      ...serverParts(reader, daily),
      text(termsLine(reader, daily)),
      row(
        button(t.buttons.playDeal, playTodayId(day), 'main'),
        button(t.buttons.standings, rankingId({ kind: 'daily', day })),
      ),
      puzzleRow(reader),
      extrasRow(reader, daily),
      row(watchButton(reader, daily)),
    );
  };

/** The public card says nothing of its reader, so that one copy can stay pinned for everyone. */
function dailyScreen(reader: Reader, daily: DailyView): Screen {
  const { t } = reader;
  const { own, server } = daily;
  return screen(
    text(
      heading(t.daily.title(dayName(t, daily.day))),
      t.daily.about,
      own && (own.win ? t.daily.ownWin(own.win.score, effort(t, own.win)) : t.daily.notYet),
      own && t.daily.ownStreak(own.streak),
    ),
    ...serverParts(reader, daily),
    text(termsLine(reader, daily), !own && small(t.daily.pin)),
    row(button(t.buttons.playToday, customId('daily', {}), 'main')),
    puzzleRow(reader),
    extrasRow(reader, daily),
    row(watchButton(reader, daily)),
    row(own && server && !server.posted && button(t.daily.post, customId('postDaily', {}))),
  );
}

export async function dailyReply({ app, visitor }: Request, kind: 'public' | 'private'): Promise<MessageReply> {
  return replyTo(await viewDaily(app, visitor), (daily) => ({
    kind,
    draw: (reader) => dailyScreen(reader, kind === 'public' ? { ...daily, own: undefined } : daily),
  }));
}

export const dailyPresses = {
  async daily(request) {
    const card = await dailyReply(request, request.pressed?.isPrivate === false ? 'public' : 'private');
    // A refusal must not take the place of a pinned card.
    if (card.refused) return card;
    return { ...card, kind: 'update', next: await startReply(request, { kind: 'daily' }) };
  },
  async today(request, { postedOn }) {
    // Looking at the card is what brings in a win from another server.
    const { events = [] } = await dailyReply(request, 'private');
    const table = await startReply(request, { kind: 'daily', day: postedOn });
    return { ...table, events: [...(table.events ?? []), ...events] };
  },
  dailyOf: (request, { day }) => startReply(request, { kind: 'daily', day }),
  async remind({ app, visitor }, { on }) {
    return replyTo(await setReminder(app, visitor, on), (isOn) =>
      notice(
        (t) => (isOn ? t.reminders.isOn : t.reminders.isOff),
        (t) => [isOn && button(t.reminders.turnOff, customId('remind', { on: false }))],
      ),
    );
  },
  postDaily: (request) => dailyReply(request, 'public'),
} satisfies Partial<Presses>;
