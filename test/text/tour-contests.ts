// Leaderboards, challenges, tournaments, the daily deal and moderation.
import { warningReply } from '../../src/discord/screens/admin.ts';
import { finishesScreen, resultScreen } from '../../src/discord/screens/cards.ts';
import { dailyPostScreen, reminderScreen } from '../../src/discord/screens/daily.ts';
import { PRACTICE_REASONS } from '../../src/game/game.ts';
import { TIERS } from '../../src/ranking/win.ts';
import { english } from '../../src/text/en/index.ts';
import { inDm, NORTH } from '../support/app.ts';
import { GUEST, HOST } from './tour.ts';
import { DEAL_NAMES, MANY_MOVES, MIDDLE_PAGE, WIDE_RULES } from './tour-tables.ts';

const WIN = { score: 1400, moves: MANY_MOVES, seconds: 7199, practice: 'copied', at: 0 };
const ROWS = Array.from({ length: 10 }, (_, at) => ({
  player: at % 2 ? GUEST : HOST,
  place: 240 + at,
  tier: TIERS[at % TIERS.length],
  score: 14_000,
  wins: [{ ...WIN, practice: PRACTICE_REASONS[at] }, WIN],
  deal: at > 0 ? DEAL_NAMES[at % DEAL_NAMES.length] : undefined,
}));
const FULL = { rows: ROWS.slice(0, 5), total: 250 };
const EMPTY = { rows: [], total: 0 };
const PLAYING = [HOST, GUEST].map((player) => ({ player, cardsHome: 48, active: player === HOST }));
const ROLE = '600000000000000001';
const GUEST_AS_USER = { ...GUEST, displayName: GUEST.name };

export async function tourBoards({ command, press, vary }, won) {
  await command('leaderboard', {}, inDm(HOST));
  vary('own bests', { bests: [] });
  const { ranking } = await command('leaderboard');
  const rankings = ['best', 'month', 'deal', 'daily', 'week', 'contest'].map((kind) => ({
    ...ranking,
    kind,
    id: 'id',
  }));
  const board = { ...MIDDLE_PAGE, rows: ROWS, own: ROWS[1], earlier: { kind: 'daily', day: 1 } };
  vary(
    'leaderboard',
    ...rankings.map((of) => ({ ...board, ranking: { ...of, day: 22_180, month: 728, deal: 617 } })),
    { ...board, ranking: rankings.at(-1), contest: 'tournament', watchable: 'id' },
    { ranking: { kind: 'streak' }, rows: ROWS.map((row) => ({ ...row, streak: 48 })) },
    { ranking: { ...ranking, kind: 'run' }, rows: ROWS.map((row) => ({ ...row, run: { length: 48, best: 148 } })) },
    { rows: [], own: undefined },
  );
  await press('share', won);
  vary('shared win', { ...WIN, par: 48, streak: 48, invitation: { kind: 'contest', id: 'id' } });
}

export async function tourChallenges({ app, command, press, vary, keep }) {
  const duellists = (...states) => states.map((state, at) => ({ player: [HOST, GUEST][at], state, win: WIN }));
  const duel = await command('freecell challenge', { number: 2, opponent: GUEST_AS_USER });
  const decided = Object.keys(english.challenge.reasons).map((reason) => ({
    outcome: { winner: HOST, reason },
    duellists: duellists('won', 'givenUp'),
  }));
  vary(
    'challenge',
    ...decided.map((result) => ({ ...FULL, ...result, deals: [{ kind: 'challenge' }] })),
    { ...EMPTY, open: false, lost: true, outcome: {}, duellists: duellists('removed', 'waiting') },
    { playing: PLAYING },
    { duelOff: true, duellists: [] },
    { ...FULL, open: false, outcome: { winner: HOST }, duellists: [] },
  );
  keep('result', { draw: resultScreen({ ...duel, ...decided[0] }) });

  const { id } = await command('freecell-admin tournament', { deals: 2 });
  const closed = { open: false, deals: Array(10).fill(DEAL_NAMES[0]) };
  vary('tournament', FULL, { ...FULL, ...closed, outcome: { winner: GUEST } }, { ...closed, outcome: {} });
  for (const confirmed of [false, true]) await press('cancel', { id, confirmed });
  await app.idle();
  await press('entries', { id });
  await press('allEntries', { id });
  const entries = ROWS.map(({ player }, at) => ({ player, gameId: `${at}`, round: 10, win: at > 0 && WIN }));
  vary('all entries', { ...MIDDLE_PAGE, entries });
}

export async function tourDaily({ command, press, vary, keep }) {
  const daily = await command('freecell daily');
  const yesterday = { best: ROWS[0], others: Array(150).fill(GUEST.id) };
  const server = { today: FULL, playing: PLAYING, tried: 48, yesterday, streak: 48, champion: ROWS[0] };
  vary('daily', { server, own: { win: WIN, streak: 48 } });
  keep('daily post', { draw: dailyPostScreen({ ...daily, server: { ...server, posted: true } }, ROLE) });
  await press('postDaily');

  const { days } = await press('calendar');
  const states = Object.keys(english.calendar.states);
  vary('calendar', { days: days.map(({ day }, at) => ({ day, state: states[at % states.length] })) });

  const wins = ROWS.map(({ player }, at) => ({ player, name: DEAL_NAMES[1], rules: WIDE_RULES, win: WIN, leads: !at }));
  keep('finishes', { draw: finishesScreen({ wins, earlier: 48 }) });
  keep('finishes', { draw: finishesScreen({ wins: [], earlier: 0 }) });
  keep('reminder', { draw: reminderScreen({ ...daily, players: [HOST.id, GUEST.id] }) });
}

export async function tourModeration({ command, press, keep }) {
  await command('freecell-admin setup', { language: 'en' });
  const role = { id: ROLE, mentionable: false };
  await command('freecell-admin setup', { channel: { id: NORTH, app_permissions: '0' }, role, language: 'automatic' });
  await press('quiet', { quiet: true });
  await press('clearRole');
  for (const on of [true, false]) await press('remind', { on });
  await press('stopPosts');

  for (const sanction of ['remove', 'ban', 'liftBan']) {
    await command('freecell-admin remove', { player: GUEST_AS_USER });
    await press(sanction, { player: GUEST.id });
  }
  for (const kind of ['banned', 'postMissed', 'postsStopped']) {
    keep('warning', warningReply({ kind, why: 'cannotSend', channel: NORTH, day: 22_180 }));
  }
}
