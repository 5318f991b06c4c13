import { type Leaderboard, type OwnBests, viewRanking } from '../../app/contests/leaderboards.ts';
import type { Answer } from '../../app/core/answer.ts';
import type { Ranking } from '../../app/core/views.ts';
import { startOfMonth } from '../../game/calendar.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { dayName, gameTitle, joined, rulesName } from '../../text/words.ts';
import { customId, type Fields } from '../custom-id.ts';
import { bold, button, buttonIf, heading, pageRow, row, screen, small, text } from '../parts.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { replyTo, UNKNOWN } from './refusals.ts';
import { rowDetails, rowLines, standingsLines } from './standings.ts';

/** A press by `viewer` turns the message itself. Anyone else gets a copy of their own. */
export function rankingId(ranking: Ranking, page = 0, viewer?: string): string {
  const at =
    'day' in ranking ? ranking.day : 'month' in ranking ? ranking.month : 'deal' in ranking ? ranking.deal : undefined;
  return customId('ranking', { ...ranking, ...('rules' in ranking && ranking.rules), at, page, viewer });
}

function rankingIn({ kind, variant, cells, at, id }: Fields<'ranking'>): Ranking | undefined {
  if (kind === 'streak') return { kind };
  if (kind === 'contest') return id ? { kind, id } : undefined;
  if (kind === 'daily' || kind === 'week') return at === undefined ? undefined : { kind, day: at };
  if (!variant || cells === undefined) return undefined;
  const rules = { variant, cells };
  if (kind === 'best' || kind === 'run') return { kind, rules };
  if (at === undefined) return undefined;
  return kind === 'month' ? { kind, rules, month: at } : { kind, rules, deal: at };
}

function title(t: Catalogue, { ranking, contest }: Leaderboard): string {
  const { boards } = t;
  switch (ranking.kind) {
    case 'best':
      return boards.best(rulesName(t, ranking.rules));
    case 'run':
      return boards.run(rulesName(t, ranking.rules));
    case 'month':
      return boards.month(t.formats.month(startOfMonth(ranking.month)), rulesName(t, ranking.rules));
    case 'deal':
      return gameTitle(t, { name: { kind: 'number', number: ranking.deal }, rules: ranking.rules });
    case 'daily':
      return boards.daily(dayName(t, ranking.day));
    case 'week':
      return boards.week(dayName(t, ranking.day), dayName(t, ranking.day + 6));
    case 'streak':
      return boards.streak;
    case 'contest':
      return contest === 'tournament' ? boards.tournament : boards.challenge;
  }
}

function boardScreen(reader: Reader, board: Leaderboard, viewer: string): Screen {
  const { t } = reader;
  const { ranking, rows, own, earlier, later } = board;
  const addsUp = ranking.kind === 'week' || board.contest === 'tournament';
  return screen(
    text(
      heading(title(t, board)),
      ...standingsLines(reader, rows, addsUp),
      rows.length === 0 && !own && t.boards.empty,
    ),
    own && text(rows.length > 0 && '⋯', ...rowLines(reader, own, addsUp)),
    text(small(t.boards.about[ranking.kind])),
    pageRow(t, board, [t.buttons.previous, t.buttons.next], (to) => rankingId(ranking, to, viewer)),
    row(board.watchable && button(t.replay.watchEntry, customId('allEntries', { id: board.watchable }))),
    (earlier || later) &&
      row(
        buttonIf(t.buttons.earlier, 'earlier', earlier && rankingId(earlier, 0, viewer)),
        buttonIf(t.buttons.later, 'later', later && rankingId(later, 0, viewer)),
      ),
  );
}

const ownBestsScreen = ({ t }: Reader, { bests, streak }: OwnBests): Screen =>
  screen(
    text(
      heading(t.boards.ownBests),
      ...bests.flatMap((best) => [
        joined(rulesName(t, best.rules), bold(t.formats.number(best.score))),
        small(rowDetails(t, best)),
      ]),
      bests.length === 0 && t.boards.noBests,
      t.daily.ownStreak(streak),
      small(t.boards.perServer),
    ),
  );

export const leaderboardReply = (
  { visitor }: Request,
  answer: Answer<Leaderboard | OwnBests>,
  kind: MessageReply['kind'],
) =>
  replyTo(answer, (view) => ({
    kind,
    draw: (reader) => (view.kind === 'ownBests' ? ownBestsScreen(reader, view) : boardScreen(reader, view, visitor.id)),
  }));

const kindFor = ({ visitor }: Request, viewer?: string) => (viewer === visitor.id ? 'update' : 'private');

export const leaderboardPresses = {
  async ranking(request, fields) {
    const ranking = rankingIn(fields);
    if (!ranking) return UNKNOWN;
    const answer = await viewRanking(request.app, request.visitor, ranking, fields.page);
    return leaderboardReply(request, answer, kindFor(request, fields.viewer));
  },
  result: async (request, { id }) =>
    leaderboardReply(request, await viewRanking(request.app, request.visitor, { kind: 'contest', id }), 'private'),
} satisfies Partial<Presses>;
