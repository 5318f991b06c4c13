// A game as a line of moves, and as an animation.

import { z } from 'zod';
import { type Contest, dailyId, isOpen } from '../../contests/contest.ts';
import type { Entry } from '../../contests/entry.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { HOUR_MS } from '../../game/calendar.ts';
import { ownDealName } from '../../game/game.ts';
import { type MoveLog, moveLogOf } from '../../game/move-log.ts';
import { type DealName, dealName } from '../../game/origin.ts';
import { type GameSummary, summarise } from '../../game/view.ts';
import type { Person } from '../../ranking/win.ts';
import type { Look } from '../../render/look.ts';
import { attemptKey, gameKey } from '../../store/keys.ts';
import { readSanction } from '../../store/sanctions.ts';
import { type Answer, type Refusal, show } from '../core/answer.ts';
import { type App, type Visitor, work } from '../core/app.ts';
import { COUNT, DAY, ID } from '../core/inputs.ts';
import { withNames } from '../core/names.ts';
import { moderatorUseCase, useCase } from '../core/use-case.ts';
import { pageOf } from '../core/views.ts';
import { readContest } from '../services/contest-records.ts';
import { solverGame } from '../services/par.ts';
import { withPlayer } from '../services/player-lock.ts';
import { giveHelp } from '../services/spoilers.ts';
import { gameToStudy } from './finished-game.ts';

export const REPLAYED = ['player', 'solver'] as const;
export type Replayed = (typeof REPLAYED)[number];

/** The same request within this time is the second half of a double press. */
const DOUBLE_PRESS_MS = 5000;

/** A replay is posted once, unless so long has passed that this is surely meant. */
const SHARE_AGAIN_MS = HOUR_MS;
/** One of a menu's 25 options each. */
const ENTRIES_A_PAGE = 25;

export interface LineView {
  readonly game: GameSummary;
  readonly moves: readonly string[];
  readonly autoPlay: boolean;
}

export interface Replay {
  readonly name: DealName;
  readonly rules: RulesChoice;
  /** Absent for the solver. */
  readonly player?: Person;
  /** As the score counts them. */
  readonly moves: number;
  readonly gif: Uint8Array;
}

export const viewLine = useCase([ID], async (app, visitor, id: string): Promise<Answer<LineView>> => {
  const studied = await gameToStudy(app, visitor, id);
  if (!studied.ok) return studied;
  const { game } = studied.value;
  return show({ game: summarise(game, app.now()), moves: game.moves, autoPlay: game.autoPlay });
});

/** `press` names what was asked for, so that one press makes one animation. */
async function animate(
  app: App,
  visitor: Visitor,
  press: string,
  moveLog: MoveLog,
  { theme, layout, deck }: Look,
): Promise<Result<Uint8Array, Refusal>> {
  const key = `${visitor.id}:${press}`;
  const askedAt = app.replaysAskedAt.get(key);
  if (askedAt !== undefined && app.now() - askedAt < DOUBLE_PRESS_MS) return refuse({ kind: 'replayOnItsWay' });
  const allowed = app.limits.take('replay', visitor.id);
  if (!allowed.ok) return allowed;
  app.replaysAskedAt.set(key, app.now());

  const input = { moveLog, look: { theme, layout, deck } };
  const name = JSON.stringify(input);
  try {
    const gif = app.gifs.get(name) ?? (await work(app, visitor, 'replay', input));
    app.gifs.set(name, gif);
    return ok(gif);
  } catch (error) {
    // It is not on its way after all.
    app.replaysAskedAt.delete(key);
    throw error;
  }
}

/** Refuses a replay that has just been shared, and otherwise notes that it now is. */
function claimSharing(app: App, visitor: Visitor, id: string, whose: Replayed): Promise<Result<void, Refusal>> {
  return withPlayer(app, visitor, async ({ store }) => {
    const record = gameKey(visitor.id, id);
    const game = await store.read(record);
    if (!game) return refuse({ kind: 'gameGone' });
    if (app.now() - (game.replaySharedAt?.[whose] ?? 0) < SHARE_AGAIN_MS) return refuse({ kind: 'justShared' });
    return ok(await store.write(record, { ...game, replaySharedAt: { ...game.replaySharedAt, [whose]: app.now() } }));
  });
}

/** A replay is for the visitor alone, unless it is `shared`. */
export const replay = useCase(
  [ID, z.enum(REPLAYED), z.boolean().optional()],
  async (app, visitor, id: string, whose: Replayed, shared?: boolean): Promise<Answer<Replay>> => {
    if (shared && visitor.privateOnly) return refuse({ kind: 'cannotPost' });
    if (shared && (await readSanction(app.store, visitor.venue, visitor.id)).ban) return refuse({ kind: 'banned' });
    const studied = await gameToStudy(app, visitor, id, shared ? 'share' : 'study');
    if (!studied.ok) return studied;
    const { game, settings } = studied.value;
    const played =
      whose === 'player' ? { moveLog: moveLogOf(game), par: game.moveCount } : await solverGame(app, visitor, game);
    if (!played) return refuse({ kind: 'noSolverWin' });

    const gif = await animate(app, visitor, [id, whose, shared].join(), played.moveLog, settings);
    if (!gif.ok) return gif;
    const claimed = shared ? await claimSharing(app, visitor, id, whose) : ok(undefined);
    if (!claimed.ok) return claimed;
    const { start, origin, rules, touchedAt } = game;
    const name =
      shared && start.kind === 'deal'
        ? dealName(start.number, origin, touchedAt, app.now())
        : ownDealName(game, app.now());
    const player = whose === 'player' ? { id: visitor.id, name: visitor.name } : undefined;
    return show({ name, rules, player, moves: played.par, gif: gif.value });
  },
);

async function closedContest(app: App, { venue }: Visitor, id: string): Promise<Result<Contest, Refusal>> {
  const contest = await readContest(app.store, id);
  if (contest?.venue !== venue) return refuse({ kind: 'noSuchContest' });
  return isOpen(contest, app.now()) ? refuse({ kind: 'withheld', until: contest.closesAt }) : ok(contest);
}

/** To have watched an entry is to have seen its cards. */
async function watch(app: App, visitor: Visitor, contest: Contest, found: Entry | undefined): Promise<Answer<Replay>> {
  const [entry] = await withNames(app, contest.venue, found ? [found] : []);
  const game = entry && (await app.store.readOrDefault(gameKey(entry.player.id, entry.gameId)));
  if (!entry || !game) return refuse({ kind: 'noWinToWatch' });

  const settings = await withPlayer(app, visitor, async (locked) => {
    const help = await giveHelp(locked, visitor, 'study', game);
    if (!help.ok) return help;
    await locked.store.write(attemptKey(visitor.id, entry.deal), {
      gamesDealt: locked.player.gamesDealt,
      watched: true,
    });
    return ok(locked.player.settings);
  });
  if (!settings.ok) return settings;
  const gif = await animate(app, visitor, game.id, moveLogOf(game), settings.value);
  if (!gif.ok) return gif;
  const name = dealName(
    entry.deal,
    contest.format.kind === 'daily' ? contest.format : undefined,
    game.touchedAt,
    app.now(),
  );
  return show({ name, rules: game.rules, player: entry.player, moves: game.moveCount, gif: gif.value });
}

const WON_DEAL = z.union([z.object({ day: DAY }), z.object({ id: ID, round: z.int().positive() })]);

/** The best win of a closed contest's deal. */
export const watchWinner = useCase([WON_DEAL], async (app, visitor, of: z.infer<typeof WON_DEAL>) => {
  const contest = await closedContest(app, visitor, 'day' in of ? dailyId(visitor.venue, of.day) : of.id);
  if (!contest.ok) return contest;
  const { deals, entries } = contest.value;
  const deal = deals['round' in of ? of.round - 1 : 0];
  return watch(
    app,
    visitor,
    contest.value,
    entries.find((entry) => entry.deal === deal && entry.win),
  );
});

export const watchEntry = moderatorUseCase([ID, ID], async (app, visitor, id: string, gameId: string) => {
  const contest = await closedContest(app, visitor, id);
  return contest.ok
    ? watch(
        app,
        visitor,
        contest.value,
        contest.value.entries.find((entry) => entry.gameId === gameId),
      )
    : contest;
});

export interface EntriesPage {
  readonly entries: readonly (Pick<Entry, 'player' | 'gameId' | 'win'> & { readonly round?: number })[];
  readonly page: number;
  readonly pages: number;
}

/** Every entry of a closed contest, for a moderator to choose from. */
export const viewAllEntries = moderatorUseCase(
  [ID, COUNT],
  async (app, visitor, id: string, asked: number): Promise<Answer<EntriesPage>> => {
    const contest = await closedContest(app, visitor, id);
    if (!contest.ok) return contest;
    const { entries, deals, venue } = contest.value;
    const { items, page, pages } = pageOf(entries, asked, ENTRIES_A_PAGE);
    const listed = items.map(({ player, gameId, win, deal }) => ({
      player,
      gameId,
      win,
      round: deals.length > 1 ? deals.indexOf(deal) + 1 : undefined,
    }));
    return show({ entries: await withNames(app, venue, listed), page, pages });
  },
);
