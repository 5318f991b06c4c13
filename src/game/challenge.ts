import type { RulesChoice } from '../engine/rules.ts';
import type { Contest } from './contest.ts';
import { compareOnOneDeal, type Person, type Win } from './win.ts';

export interface Duellist extends Person {
  /** Of their first finished game. */
  readonly result?: Win | 'givenUp';
}

export interface Duel {
  /** The challenger, then the opponent. */
  readonly players: readonly [Duellist, Duellist];
  readonly announced: boolean;
  readonly rematched?: boolean;
}

export interface Challenge {
  readonly id: string;
  readonly venue: string;
  readonly rules: RulesChoice;
  readonly deal: number;
  readonly secret: boolean;
  /** The solver proved that the deal cannot be won. */
  readonly lost: boolean;
  readonly duel?: Duel;
}

export const contestOf = ({ id, venue, secret }: Challenge): Contest => ({ kind: 'challenge', id, venue, secret });

export function withResult(challenge: Challenge, playerId: string, result: Win | 'givenUp'): Challenge {
  if (!challenge.duel) return challenge;
  const finish = (player: Duellist) => (player.id === playerId && !player.result ? { ...player, result } : player);
  const [challenger, opponent] = challenge.duel.players;
  return { ...challenge, duel: { ...challenge.duel, players: [finish(challenger), finish(opponent)] } };
}

export const isDecided = ({ players }: Duel): boolean => players.every(({ result }) => result);

/** Nobody, if both gave up. */
export function winnerOf({ players }: Duel): Person | undefined {
  const wins = players.flatMap(({ result }) => (typeof result === 'object' ? [result] : []));
  return wins.sort(compareOnOneDeal)[0]?.player;
}
