import { TimestampStyles, time } from 'discord.js';
import { type Daily, visitDaily } from '../../app/daily.ts';
import { startOfDay } from '../../game/calendar.ts';
import { customId } from '../custom-id.ts';
import { button, followedBy, row, screen, small, text } from '../parts.ts';
import { plain } from '../plain-text.ts';
import type { MessageReply, Presses, Request, Screen } from '../reply.ts';
import { counted, dayName, joined } from '../words.ts';
import { startReply } from './games.ts';
import { contestNews } from './result.ts';
import { CONTEST_TERMS, dealStandings, effort } from './standings.ts';

const YESTERDAYS_WINNERS = 3;

function ownLine({ streak, own }: Daily): string {
  const standing = own ? `You won today: **${own.score}** · ${effort(own)}` : 'You have not won today yet.';
  return `${standing}\nYour streak: **${counted(streak, 'day')}**`;
}

/** The public card says nothing of its reader, so that one copy can stay pinned for everyone. */
function dailyScreen({ visitor }: Request, daily: Daily, audience: 'public' | 'private'): Screen {
  const next = new Date(startOfDay(daily.day + 1));
  const winners = daily.yesterday
    .slice(0, YESTERDAYS_WINNERS)
    .map(({ player, score }) => `${plain(player.name, 16)} ${score}`);
  const isOwn = audience === 'private';
  return screen(
    text(
      `### FreeCell daily, ${dayName(daily.day)}`,
      'One winnable deal a day, the same for everyone.',
      isOwn && ownLine(daily),
    ),
    visitor.server && text('**Today**', ...dealStandings(daily.today)),
    visitor.server && text("**Yesterday's winners**", joined(...winners) || 'None here.'),
    text(
      small(`Next deal at ${time(next, TimestampStyles.ShortTime)}, ${time(next, TimestampStyles.RelativeTime)}.`),
      CONTEST_TERMS,
      !isOwn && small('Pin this card. Its button works every day.'),
    ),
    row(
      button('Play today', customId('daily', {}), 'main'),
      isOwn && visitor.server && button('Post a card to pin', customId('postDaily', {})),
    ),
  );
}

export async function dailyReply(request: Request, audience: 'public' | 'private'): Promise<MessageReply> {
  const daily = await visitDaily(request.app, request.visitor);
  const later = daily.leading && contestNews(request, daily.leading, true);
  return { kind: audience, screen: dailyScreen(request, daily, audience), later };
}

export const dailyPresses = {
  async daily(request) {
    const card = await dailyReply(request, request.pressed ?? 'private');
    return followedBy({ ...card, kind: 'update' }, await startReply(request, { kind: 'daily' }));
  },
  dailyOf: (request, { day }) => startReply(request, { kind: 'daily', day }),
  postDaily: (request) => dailyReply(request, 'public'),
} satisfies Partial<Presses>;
