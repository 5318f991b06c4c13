// Dealing a game, or bringing back an unfinished one.

import { z } from 'zod';
import { type Contest, hasHadTry, isOpen, isPlayedIn } from '../../contests/contest.ts';
import { refuse } from '../../engine/result.ts';
import { act, staleness } from '../../game/actions.ts';
import { type Game, isFinished, isInTournament, isSpoiler } from '../../game/game.ts';
import { dealOf, type GameSetup, sameSetup } from '../../game/move-log.ts';
import { summarise } from '../../game/view.ts';
import { runAtStake } from '../../ranking/career.ts';
import type { DealRequest } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import { dealRequest } from '../../store/schemas.ts';
import { type Answer, askFirst } from '../core/answer.ts';
import { type App, randomId, type Visitor } from '../core/app.ts';
import { DAY, GAME_REF, ID, POSITION } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { GameRef, Table } from '../core/views.ts';
import { earlierWin, enterEarlierWins, join, showAsPlaying, withContests } from '../services/contest-entries.ts';
import { contestIdsOn, readContests } from '../services/contest-records.ts';
import { findGame, type LockedPlayer, readPlayer, withCurrent, withPlayer } from '../services/player-lock.ts';
import { checkSpoilers, giveHelp } from '../services/spoilers.ts';
import { noteFor, showTable } from '../services/tables.ts';
import { type DealPlan, planDeal } from './deal-options.ts';
import { giveUpGame, listGames, MAX_UNFINISHED } from './games.ts';
import { abandonedBy, dealtNote, prepareFor, saveNewGame } from './new-game.ts';

export interface DealOptions {
  /** Unsaid, a new game follows the player's setting and an old one stays as it is. */
  readonly private?: boolean;
  /** A game to give up first. */
  readonly replacing?: GameRef;
  /** Names the press, so that a second copy of it finds the game that the first one dealt. */
  readonly press?: string;
}

const OPTIONS = z
  .object({ private: z.boolean().optional(), replacing: GAME_REF.optional(), press: z.string().max(100).optional() })
  .optional();

const REQUEST = dealRequest.and(z.looseObject({ setup: POSITION.optional(), day: DAY.optional(), id: ID.optional() }));

/** One request for a game, on its way through the checks. */
interface Dealing extends DealOptions {
  readonly request: DealRequest;
  readonly plan: DealPlan;
  /** A game to give up, but only if nothing else then stands in the way of a deal. */
  readonly spare?: string;
}

async function planAndStart(
  app: App,
  visitor: Visitor,
  request: DealRequest,
  options: DealOptions,
): Promise<Answer<Table>> {
  const plan = await planDeal(app, visitor, request);
  if (!plan.ok) return plan;
  return withPlayer(app, visitor, (locked) =>
    startLocked(app, visitor, locked, { ...options, request, plan: plan.value }),
  );
}

export const start = useCase([REQUEST, OPTIONS], (app, visitor, request: DealRequest, options: DealOptions = {}) =>
  planAndStart(app, visitor, request, options),
);

/** Brings back a game. One that is named is unpaused. Otherwise it is the unfinished one seen last, or else a new one. */
export const resume = useCase(
  [ID.optional(), OPTIONS],
  async (app, visitor, id?: string, options: DealOptions = {}) => {
    const resumed = await withPlayer(app, visitor, async (locked) => {
      const wanted = id ?? locked.player.unfinished[0]?.id;
      if (!wanted) return undefined;
      const found = await findGame(locked, wanted);
      if (!found.ok) return found;
      if (isFinished(found.value)) return showTable(app, visitor, locked, found.value);
      const unpaused = id && found.value.status === 'paused' ? act(found.value, { kind: 'resume' }, app.now()) : found;
      return bringBack(app, visitor, locked, unpaused.ok ? unpaused.value : found.value, [], options);
    });
    return resumed ?? planAndStart(app, visitor, { kind: 'random' }, { press: 'play', ...options });
  },
);

/** Deals the game that waits for an answer, giving up `spare` if room is needed. Each prompt serves once. */
export const answerPrompt = useCase([ID, ID.optional()], async (app, visitor, prompt: string, spare?: string) => {
  const { waiting } = await readPlayer(app, visitor.id);
  if (waiting?.id !== prompt) return refuse({ kind: 'promptUsed' });
  const plan = await planDeal(app, visitor, waiting.request);
  if (!plan.ok) return plan;
  return withPlayer(app, visitor, async (locked) => {
    if (locked.player.waiting?.id !== prompt) return refuse({ kind: 'promptUsed' });
    await locked.save({ ...locked.player, waiting: undefined });
    const dealing = { request: waiting.request, plan: plan.value, private: waiting.private, spare };
    return startLocked(app, { ...visitor, confirmed: true }, locked, dealing);
  });
});

/** Keeps a request until its player has answered a question about it. Gives the prompt's name. */
async function keepWaiting(locked: LockedPlayer, { request, private: isPrivate }: Dealing): Promise<string> {
  const id = randomId();
  await locked.save({ ...locked.player, waiting: { id, request, private: isPrivate } });
  return id;
}

async function openContestsOn({ app }: LockedPlayer, { venue }: Visitor, plan: DealPlan): Promise<Contest[]> {
  const deal = dealOf(plan);
  if (deal === undefined) return [];
  const ids = [...(plan.contests ?? []), ...(await contestIdsOn(app, venue, deal))];
  return (await readContests(app.store, ids)).filter((contest) => isOpen(contest, app.now()));
}

const isTournamentOf = (setup: GameSetup) => (contest: Contest) =>
  contest.format.kind === 'tournament' && isPlayedIn(contest, setup);

/** Gives up the game that is being restarted. Gives an answer if that cannot be done. */
async function giveUpReplaced(
  app: App,
  visitor: Visitor,
  locked: LockedPlayer,
  ref: GameRef,
): Promise<Answer<Table> | undefined> {
  const found = await findGame(locked, ref.game);
  if (!found.ok) return found;
  const game = found.value;
  const stale = staleness(game, ref.revision);
  if (stale) return showTable(app, visitor, locked, game, noteFor(stale));
  if (isInTournament(game, app.now())) return refuse({ kind: 'oneTry' });
  if (game.moveCount === 0) return showTable(app, visitor, locked, game, { kind: 'nothingToRestart' });
  const ended = await giveUpGame(locked, visitor, game);
  return ended.ok ? undefined : ended;
}

async function startLocked(app: App, visitor: Visitor, locked: LockedPlayer, dealing: Dealing): Promise<Answer<Table>> {
  const { plan, press, replacing } = dealing;
  const open = await openContestsOn(locked, visitor, plan);
  const current = locked.player.unfinished.find(({ id }) => id === locked.player.current);
  if (press && current?.dealtBy === press && current.moveCount === 0) {
    return showTable(app, visitor, locked, current, await dealtNote(locked, visitor, current, open));
  }

  // To play from a position is to rehearse the deal that it comes from.
  const help = plan.start.kind === 'position' ? await giveHelp(locked, visitor, 'study', plan) : undefined;
  if (help && !help.ok) return help;
  const options = help?.value.isSecret ? { ...dealing, private: true } : dealing;

  const notReplaced = replacing && (await giveUpReplaced(app, visitor, locked, replacing));
  if (notReplaced) return notReplaced;
  let hasEntered = false;
  for (const contest of open.filter((here) => here.venue === visitor.venue && isPlayedIn(here, plan))) {
    await join(locked, visitor, contest);
    if (await enterEarlierWins(locked, visitor, contest)) hasEntered = true;
  }
  const contests = hasEntered || replacing ? await openContestsOn(locked, visitor, plan) : open;

  const deal = dealOf(plan);
  // A position is always played from its start.
  const kept = locked.player.unfinished.find(
    (game) => sameSetup(game, plan) && (deal !== undefined || game.moveCount === 0),
  );
  if (kept) return bringBack(app, visitor, locked, kept, contests, options);

  if (deal !== undefined) {
    const won = plan.showsEarlierWin && (await earlierWin(locked, visitor, { ...plan, venue: visitor.venue }, deal));
    if (won) return won.game ? showTable(app, visitor, locked, won.game) : refuse({ kind: 'wonAlready' });
    if (contests.filter(isTournamentOf(plan)).some((contest) => hasHadTry(contest, visitor.id, deal)))
      return refuse({ kind: 'oneTry' });
  }
  return dealGame(app, visitor, locked, contests, options);
}

/** An open contest's cards stay private in any game of them: an entry, one under other rules, or one from a position. */
async function mayShow(locked: LockedPlayer, visitor: Visitor, game: Game): Promise<boolean> {
  if (isSpoiler(game, locked.app.now())) return false;
  return (await checkSpoilers(locked, { ...visitor, confirmed: true }, 'share', game)).ok;
}

async function bringBack(
  app: App,
  visitor: Visitor,
  locked: LockedPlayer,
  kept: Game,
  contests: readonly Contest[],
  options: DealOptions,
): Promise<Answer<Table>> {
  const entered = withContests(kept, contests, visitor.id);
  const wantsPrivate = options.private ?? kept.private;
  const mustStayPrivate = kept.private && !wantsPrivate && !(await mayShow(locked, visitor, entered));
  const game = { ...entered, private: wantsPrivate || mustStayPrivate };
  await locked.save(withCurrent(locked.player, game));
  if (game.contests.length > kept.contests.length) await showAsPlaying(locked, game);
  return showTable(app, visitor, locked, game, { kind: 'resumed' });
}

async function dealGame(
  app: App,
  visitor: Visitor,
  locked: LockedPlayer,
  contests: readonly Contest[],
  dealing: Dealing,
): Promise<Answer<Table>> {
  const { plan } = dealing;
  const abandoned = abandonedBy(plan, locked.player);
  const agreed = askFirst(visitor, 'deal', { run: abandoned && runAtStake(locked.player, abandoned) });
  if (!agreed.ok) return refuse({ ...agreed.refusal, prompt: await keepWaiting(locked, dealing) });

  const spare = locked.player.unfinished.find(({ id }) => id === dealing.spare);
  if (spare && locked.player.unfinished.length >= MAX_UNFINISHED) await giveUpGame(locked, visitor, spare);
  const ready = prepareFor(plan, locked.player);
  if (!ready)
    return refuse({ kind: 'noRoom', prompt: await keepWaiting(locked, dealing), games: listGames(locked).games });

  const game = await saveNewGame(locked, ready.player, plan, contests, dealing);
  if (visitor.server && (await readSanction(locked.store, visitor.server, visitor.id)).ban?.told === false) {
    locked.events.push({ kind: 'banned' });
  }
  const dropped = ready.dropped && summarise(ready.dropped, app.now());
  return showTable(app, visitor, locked, game, { ...(await dealtNote(locked, visitor, game, contests)), dropped });
}
