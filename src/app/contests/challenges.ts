// Opening challenges, duels and tournaments.

import { z } from 'zod';
import {
  type Contest,
  duelOf,
  isDuellist,
  isOpen,
  type ListedContest,
  namedIn,
  TOURNAMENT_DEALS,
  TOURNAMENT_HOURS,
} from '../../contests/contest.ts';
import { outcomeOf } from '../../contests/standings.ts';
import { ok, refuse } from '../../engine/result.ts';
import type { Difficulty, RulesChoice } from '../../engine/rules.ts';
import { HOUR_MS } from '../../game/calendar.ts';
import { numbered } from '../../game/move-log.ts';
import { CHALLENGE_MS } from '../../game/origin.ts';
import type { Person } from '../../ranking/win.ts';
import { contestKey, heldPrefix, linkKey, openContestsKey } from '../../store/keys.ts';
import { readSanction } from '../../store/sanctions.ts';
import { dealNumber, difficulty, someRules } from '../../store/schemas.ts';
import { type Answer, type PlainRefusal, show } from '../core/answer.ts';
import { type App, randomId, type Visitor, work } from '../core/app.ts';
import { ID, PERSON } from '../core/inputs.ts';
import { withNames } from '../core/names.ts';
import { moderatorUseCase, useCase } from '../core/use-case.ts';
import type { CardView } from '../core/views.ts';
import { enterOwnGames } from '../services/contest-entries.ts';
import { openContestsAt, readContest, updateContest } from '../services/contest-records.ts';
import { chooseRules, pickDeals } from '../services/deal-choice.ts';
import { withPlayer } from '../services/player-lock.ts';
import { showCard } from './cards.ts';
import { cardViewOf } from './contest-summary.ts';

/** The spoiler check compares a position with each of these. */
const MAX_OPEN_CONTESTS = 500;

export interface ChallengeRequest {
  readonly rules?: Partial<RulesChoice>;
  /** Without one, the deal is secret and can be won. */
  readonly number?: number;
  readonly opponent?: Person & { readonly isBot?: boolean };
}

export interface TournamentRequest {
  readonly rules?: Partial<RulesChoice>;
  readonly deals?: number;
  readonly hours?: number;
  readonly difficulty?: Difficulty;
}

const within = ({ least, most }: { least: number; most: number }) => z.int().min(least).max(most).optional();
const CHALLENGE = z.object({ rules: someRules, number: dealNumber.optional(), opponent: PERSON.optional() });
const TOURNAMENT = z.object({
  rules: someRules,
  deals: within(TOURNAMENT_DEALS),
  hours: within(TOURNAMENT_HOURS),
  difficulty,
});

/** Changes a venue's list of open contests. Those that closed lately stay, for a finish that is still on its way. */
function changeList(app: App, venue: string, change: (listed: ListedContest[]) => readonly ListedContest[]) {
  const record = openContestsKey(venue);
  return app.store.lock(record, async (store) => {
    const recent = (await store.readOrDefault(record)).filter(({ closesAt }) => app.now() < closesAt + HOUR_MS);
    await store.write(record, change(recent));
  });
}

/** Holds these players' locks, so that none of them can be forgotten meanwhile. */
function whileLocked(app: App, [id, ...others]: readonly string[], work: (app: App) => Promise<void>): Promise<void> {
  return id ? withPlayer(app, { id }, (locked) => whileLocked(locked.app, others, work)) : work(app);
}

async function open(
  app: App,
  visitor: Visitor,
  contest: Contest,
  kind: ListedContest['kind'],
): Promise<Answer<CardView>> {
  const { id, venue, rules, deals, closesAt } = contest;
  if ((await openContestsAt(app, venue)).length >= MAX_OPEN_CONTESTS) return refuse({ kind: 'tooManyContests' });
  visitor.abandoned?.throwIfAborted();
  const record = contestKey(id);
  await whileLocked(app, namedIn(contest).sort(), async (locked) => {
    for (const playerId of namedIn(contest)) await locked.store.flag(linkKey(playerId, record));
    await locked.store.flag(heldPrefix(venue) + id);
    await changeList(locked, venue, (listed) => [...listed, { id, kind, rules, deals, closesAt }]);
    await locked.store.lock(record, (store) => store.write(record, contest));
  });
  // An opponent's games are entered only when they press.
  if (kind === 'challenge')
    await withPlayer(app, { id: visitor.id }, (locked) => enterOwnGames(locked, visitor, contest));
  return showCard(app, (await readContest(app.store, id)) ?? contest);
}

async function objectionTo(
  app: App,
  visitor: Visitor,
  opponent: ChallengeRequest['opponent'],
): Promise<PlainRefusal | undefined> {
  const isBanned = async ({ id }: Person) => (await readSanction(app.store, visitor.venue, id)).ban;
  if (visitor.privateOnly) return 'cannotPost';
  if (await isBanned(visitor)) return 'banned';
  if (!opponent) return undefined;
  if (opponent.isBot) return 'botOpponent';
  if (opponent.id === visitor.id) return 'ownOpponent';
  if (visitor.alone) return 'nobodyToDuel';
  return (await isBanned(opponent)) ? 'opponentBanned' : undefined;
}

async function openChallenge(app: App, visitor: Visitor, request: ChallengeRequest): Promise<Answer<CardView>> {
  const { number, opponent } = request;
  const objection = await objectionTo(app, visitor, opponent);
  if (objection) return refuse({ kind: objection });
  const chosen = await chooseRules(app, visitor, request.rules);
  if (!chosen.ok) return chosen;
  const rules = chosen.value;

  const secret = number === undefined;
  const allowed = secret ? ok(undefined) : app.limits.take('search', visitor.id);
  if (!allowed.ok) return allowed;
  const deals = secret ? await pickDeals(app, visitor, { rules, range: 'secret' }) : ok([number]);
  if (!deals.ok) return deals;
  const lost = !secret && (await work(app, visitor, 'isLost', numbered(number, rules)));

  const challenger = { id: visitor.id, name: visitor.name };
  const duel = opponent && { players: [challenger, { id: opponent.id, name: opponent.name }] as const };
  const contest: Contest = {
    id: randomId(),
    format: { kind: 'challenge', secret, lost, duel },
    venue: visitor.venue,
    rules,
    deals: deals.value,
    closesAt: app.now() + CHALLENGE_MS,
    entries: [],
  };
  return open(app, visitor, contest, 'challenge');
}

export const postChallenge = useCase([CHALLENGE], openChallenge);

function setRematched(app: App, id: string, rematched: boolean) {
  return updateContest(app, id, (contest) => {
    const { format } = contest;
    if (format.kind !== 'challenge' || !format.duel || Boolean(format.duel.rematched) === rematched) return contest;
    return { ...contest, format: { ...format, duel: { ...format.duel, rematched } } };
  });
}

export const rematch = useCase([ID], async (app, visitor, id: string) => {
  const contest = await readContest(app.store, id);
  const duel = contest && duelOf(contest);
  if (!duel || contest.venue !== visitor.venue) return refuse({ kind: 'noSuchContest' });
  if (!isDuellist(contest, visitor.id)) return refuse({ kind: 'notYourDuel' });
  if (!outcomeOf(contest, app.now())) return refuse({ kind: 'duelUndecided' });
  // Both players may press at once.
  const claimed = await setRematched(app, id, true);
  if (claimed?.after === claimed?.before) return refuse({ kind: 'rematchPosted' });

  let card: Answer<CardView> | undefined;
  try {
    const others = duel.players.filter((player) => player.id !== visitor.id).map((player) => ({ player }));
    const [opponent] = await withNames(app, contest.venue, others);
    card = await openChallenge(app, visitor, { rules: contest.rules, opponent: opponent?.player });
    return card;
  } finally {
    if (!card?.ok) await setRematched(app, id, false);
  }
});

export const postTournament = moderatorUseCase([TOURNAMENT], async (app, visitor, request: TournamentRequest) => {
  const { deals: count = TOURNAMENT_DEALS.usual, hours = TOURNAMENT_HOURS.usual } = request;
  if (visitor.privateOnly) return refuse({ kind: 'cannotPost' });
  const rules = await chooseRules(app, visitor, request.rules);
  if (!rules.ok) return rules;
  const deals = await pickDeals(app, visitor, {
    rules: rules.value,
    difficulty: request.difficulty,
    range: 'secret',
    count,
  });
  if (!deals.ok) return deals;
  const contest: Contest = {
    id: randomId(),
    format: { kind: 'tournament' },
    venue: visitor.venue,
    rules: rules.value,
    deals: deals.value,
    closesAt: app.now() + hours * HOUR_MS,
    entries: [],
  };
  return open(app, visitor, contest, 'tournament');
});

/** Unless `confirmed`, it only finds out whether the visitor could. */
export const cancelTournament = moderatorUseCase(
  [ID, z.boolean()],
  async (app, { venue }, id: string, confirmed: boolean) => {
    const now = app.now();
    const isRunning = (contest: Contest) =>
      contest.format.kind === 'tournament' && contest.venue === venue && isOpen(contest, now);
    const changed = await updateContest(app, id, (contest) =>
      confirmed && isRunning(contest)
        ? { ...contest, closesAt: now, format: { kind: 'tournament', cancelled: true } }
        : contest,
    );
    if (!changed || !isRunning(changed.before)) return refuse({ kind: 'tournamentOver' });
    if (confirmed) await changeList(app, venue, (listed) => listed.filter((other) => other.id !== id));
    return show(await cardViewOf(app, changed.after));
  },
);
