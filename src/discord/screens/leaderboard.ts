import { type Leaderboard, type LeaderboardName, type OwnBests, viewLeaderboard } from '../../app/leaderboards.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { dayOf } from '../../game/calendar.ts';
import { placeOf } from '../../game/standings.ts';
import type { Win } from '../../game/win.ts';
import { customId } from '../custom-id.ts';
import { button, disabled, row, screen, small, text } from '../parts.ts';
import { refuse } from '../refusals.ts';
import type { MessageReply, Presses, Request, Screen } from '../reply.ts';
import { counted, dayName, joined, MARK_WORDS, publicDeal, rulesName } from '../words.ts';
import { dealEntry, effort, entry } from './standings.ts';

const PAGE_SIZE = 10;
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

const details = (win: Win, now: number): string =>
  joined(publicDeal(win, now), effort(win), win.mark && MARK_WORDS[win.mark]);

interface Layout {
  title(rules: RulesChoice, now: number): string;
  entry(win: Win, place: number | string, now: number): string;
  howToJoin: string;
  order: string;
}

const scores: Omit<Layout, 'title'> = {
  entry: (win, place, now) => entry(place, win, win.score, details(win, now)),
  howToJoin: 'Win a game from `/freecell new` here to get on it.',
  order: 'Random deals rank first, then chosen deals, then helped games and repeats.',
};

const LAYOUTS: Record<LeaderboardName, Layout> = {
  best: { ...scores, title: (rules) => `Best scores: ${rulesName(rules)}` },
  month: { ...scores, title: (rules, now) => `${MONTH.format(now)}: ${rulesName(rules)}` },
  daily: {
    title: (_, now) => `Daily deal, ${dayName(dayOf(now))}`,
    entry: dealEntry,
    howToJoin: "Win today's `/freecell daily` to get on it.",
    order: 'Helped games and repeats rank last.',
  },
  streak: {
    title: () => 'Daily streaks',
    entry: (win, place) => entry(place, win, counted(win.streak?.days ?? 0, 'day')),
    howToJoin: "Win today's `/freecell daily` to start a streak.",
    order: 'Daily deals won in a row, up to today or yesterday.',
  },
};

function boardScreen({ app, visitor }: Request, { name, rules, wins, own }: Leaderboard, askedPage: number): Screen {
  const [layout, now] = [LAYOUTS[name], app.now()];
  const heading = `### ${layout.title(rules, now)}`;
  if (wins.length === 0 && !own) return screen(text(heading, `Nobody is on this board yet. ${layout.howToJoin}`));

  const pages = Math.max(Math.ceil(wins.length / PAGE_SIZE), 1);
  const page = Math.min(askedPage, pages - 1);
  const first = page * PAGE_SIZE;
  const ownPlace = placeOf(wins, visitor.id) ?? `below ${wins.length}`;
  const turnTo = (label: string, to: number) =>
    to < 0 || to >= pages
      ? disabled(label, label)
      : button(label, customId('board', { viewer: visitor.id, board: name, ...rules, page: to }));
  return screen(
    text(
      heading,
      ...wins.slice(first, first + PAGE_SIZE).map((win, index) => layout.entry(win, first + index + 1, now)),
    ),
    text(
      own ? `Your best\n${layout.entry(own, ownPlace, now)}` : `You are not on it yet. ${layout.howToJoin}`,
      small(layout.order),
    ),
    pages > 1 &&
      row(turnTo('Previous', page - 1), disabled(`${page + 1} of ${pages}`, 'page'), turnTo('Next', page + 1)),
  );
}

function ownBestsScreen({ app }: Request, { wins, streak }: OwnBests): Screen {
  const bests = wins.map((win) => `${rulesName(win.rules)} · **${win.score}**\n${small(details(win, app.now()))}`);
  return screen(
    text(
      '### Your best scores',
      ...(bests.length > 0 ? bests : ['None yet. Win a game from `/freecell new` to set one.']),
      `Daily streak: **${counted(streak, 'day')}**`,
      small('Each server has its own leaderboards. Use this command there to see them.'),
    ),
  );
}

export async function leaderboardReply(
  request: Request,
  kind: MessageReply['kind'],
  { board, page = 0, ...rules }: Partial<RulesChoice> & { board: LeaderboardName; page?: number },
): Promise<MessageReply> {
  const view = await viewLeaderboard(request.app, request.visitor, board, rules);
  if (view.kind === 'leaderboard') return { kind, screen: boardScreen(request, view, page) };
  return view.kind === 'ownBests' ? { kind, screen: ownBestsScreen(request, view) } : refuse(view);
}

export const leaderboardPresses = {
  // Anyone but the person who asked for a board turns the pages of a copy of their own.
  board: (request, fields) =>
    leaderboardReply(request, fields.viewer === request.visitor.id ? 'update' : 'private', fields),
} satisfies Partial<Presses>;
