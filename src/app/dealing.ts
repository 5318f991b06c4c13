import { isDeepStrictEqual } from 'node:util';
import { type RulesChoice, sameRules } from '../engine/rules.ts';
import { act } from '../game/act.ts';
import { allGames, findGame, MAX_UNFINISHED, withGame } from '../game/career.ts';
import { tick } from '../game/clock.ts';
import type { Contest } from '../game/contest.ts';
import { enterContest, type Game, isFinished, newGame } from '../game/game.ts';
import { dealBoard } from '../game/standings.ts';
import type { Player } from '../store/player.ts';
import { addToIndex } from '../store/player-index.ts';
import { attemptSlot, boardSlot } from '../store/slots.ts';
import { type App, randomId, type Visitor } from './app.ts';
import { liveChallenge } from './live-challenge.ts';
import { type Held, withPlayer } from './players.ts';
import { endedWith } from './playing.ts';
import { type GameRef, type Table, withPlacing } from './table.ts';

/** Which cards, and on what footing. */
export interface Terms {
  readonly deal: number;
  readonly rules: RulesChoice;
  readonly chosen: boolean;
  readonly contest?: Contest;
}

export interface DealOptions {
  /** Unsaid, a new game follows the player's setting and an old one stays as it is. */
  readonly private?: boolean;
  /** A game to give up in the same write. */
  readonly replacing?: GameRef;
  /** Names the press, so that a second copy of it finds the game that the first one dealt. */
  readonly press?: string;
}

export interface Crowded {
  readonly kind: 'crowded';
  readonly games: readonly Game[];
}

/** Resumes the player's unfinished game of this deal, or else deals it. */
export async function seat(app: App, visitor: Visitor, terms: Terms, options: DealOptions): Promise<Table | Crowded> {
  const result = await withPlayer(app, visitor.id, (held) => seatHeld(app, visitor, held, terms, options));
  return result.kind === 'table' ? withPlacing(app, visitor, result) : result;
}

async function seatHeld(app: App, visitor: Visitor, held: Held, terms: Terms, options: DealOptions) {
  const now = app.now();
  const { settings } = held.player;
  const { press, replacing } = options;
  const table = (game: Game, rest?: Partial<Table>): Table => ({ kind: 'table', game, settings, ...rest });

  const twin = press && held.player.unfinished.find(({ dealtBy, revision }) => dealtBy === press && revision === 0);
  if (twin) return table(twin, { note: { kind: 'stale' } });

  let player = held.player;
  let givenUp: Game | undefined;
  const replaced = replacing && findGame(player, replacing.game);
  if (replaced) {
    const outcome = act(replaced, { kind: 'giveUp' }, now, replacing?.revision);
    if ('refusal' in outcome) return table(replaced, { note: { kind: isFinished(replaced) ? 'gameOver' : 'stale' } });
    givenUp = outcome.game;
    player = withGame(player, givenUp, visitor);
  }

  const open = player.unfinished.find((game) => isOfDeal(game, terms));
  if (!open && player.unfinished.length >= MAX_UNFINISHED) {
    return { kind: 'crowded', games: player.unfinished } satisfies Crowded;
  }

  const { wins } = await held.store.read(boardSlot(visitor.venue, dealBoard(terms)));
  const mustBePrivate = Boolean(terms.contest ?? open?.contest ?? (await liveChallenge(app, visitor, terms.deal)));
  const isPrivate = mustBePrivate || (options.private ?? open?.private ?? settings.private);
  let game: Game;
  if (open) {
    game = { ...tick(open, now), private: isPrivate };
    if (terms.contest) game = enterContest(game, terms.contest, now);
  } else {
    const repeat = await markAttempt(held, visitor.id, terms.deal);
    const first = player.gamesDealt === 0;
    const { autoPlay } = settings;
    game = newGame({ ...terms, id: randomId(), autoPlay, private: isPrivate, repeat, first, dealtBy: press }, now);
    player = { ...player, gamesDealt: player.gamesDealt + 1 };
  }

  const leads = await held.save(withGame(player, game, visitor));
  const [leader] = wins;
  const note: Table['note'] = leader ? { kind: 'toBeat', win: leader } : open && { kind: 'resumed' };
  return table(game, { note, ended: givenUp && endedWith(givenUp, leads, visitor) });
}

const isOfDeal = (game: Game, terms: Terms): boolean => game.deal === terms.deal && sameRules(game.rules, terms.rules);

/** Records that this number is being dealt, and tells whether it has been before. */
async function markAttempt({ store, player }: Held, playerId: string, deal: number): Promise<boolean> {
  const slot = attemptSlot(playerId, deal);
  const attempt = await store.read(slot);
  // A mark with no game dealt since comes from a deal that failed to save, and so was never shown.
  if (attempt) return attempt.gamesDealt < player.gamesDealt;
  await addToIndex(store, playerId, [slot]);
  await store.write(slot, { gamesDealt: player.gamesDealt });
  return false;
}

export const termsOf = ({ deal, rules, chosen, contest }: Game): Terms => ({ deal, rules, chosen, contest });

/** Their win of a contest, if it is still kept and they have not started the deal again. */
export function wonAlready(player: Player, terms: Terms): Game | undefined {
  const latest = allGames(player).find((game) => isOfDeal(game, terms));
  return latest?.status === 'won' && terms.contest && isDeepStrictEqual(latest.contest, terms.contest)
    ? latest
    : undefined;
}
