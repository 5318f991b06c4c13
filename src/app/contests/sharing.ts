import { streakAt } from '../../contests/server.ts';
import { refuse } from '../../engine/result.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { type DealName, dealName, type Origin } from '../../game/origin.ts';
import { isRemoved } from '../../ranking/board.ts';
import { type Person, type Score, scoreFor } from '../../ranking/win.ts';
import { gameKey } from '../../store/keys.ts';
import type { DealRequest } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import { type Answer, show } from '../core/answer.ts';
import { ID } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import type { Placing } from '../core/views.ts';
import { readServer } from '../services/contest-records.ts';
import { placingOf } from '../services/placings.ts';
import { findGame, readGame, withPlayer } from '../services/player-lock.ts';
import { findPar } from '../services/tables.ts';

/** Long enough to catch a double press, and short enough to try again if Discord lost the card. */
const SHARE_AGAIN_MS = 60_000;

/** A win as a whole channel may see it. */
export interface WinView extends Score {
  readonly player: Person;
  readonly name: DealName;
  readonly rules: RulesChoice;
  readonly par?: number;
  readonly placing?: Placing;
  readonly streak: number;
  /** How a reader can play the same cards, if they can here. */
  readonly invitation?: DealRequest;
}

function invitationTo(deal: number, rules: RulesChoice, origin: Origin | undefined, name: DealName, venue: string) {
  if (origin?.kind === 'daily') return origin;
  if (origin?.venue === venue) return { kind: 'contest', id: origin.id } as const;
  return name.kind === 'number' ? ({ kind: 'number', number: deal, rules } as const) : undefined;
}

export const share = useCase([ID], async (app, visitor, id: string): Promise<Answer<WinView>> => {
  if (visitor.privateOnly) return refuse({ kind: 'cannotPost' });
  const asked = await readGame(app, visitor.id, id);
  if (!asked.ok) return asked;
  const { start, status } = asked.value;
  if (status !== 'won' || start.kind !== 'deal') return refuse({ kind: 'notWon' });
  await findPar(app, visitor, asked.value).catch((error) => error instanceof WorkersBusy || Promise.reject(error));

  return withPlayer(app, visitor, async (locked) => {
    const found = await findGame(locked, id);
    if (!found.ok) return found;
    const game = found.value;
    const { rules, origin, par, sharedAt = 0 } = game;
    const now = app.now();
    const sanction = await readSanction(locked.store, visitor.venue, visitor.id);
    if (isRemoved(sanction, game.touchedAt)) return refuse({ kind: sanction.ban ? 'banned' : 'scoreRemoved' });
    if (now - sharedAt < SHARE_AGAIN_MS) return refuse({ kind: 'justShared' });

    const name = dealName(start.number, origin, game.touchedAt, now);
    const view: WinView = {
      ...scoreFor(game),
      player: { id: visitor.id, name: visitor.name },
      name,
      rules,
      par,
      placing: await placingOf(locked.app, visitor, game),
      streak: streakAt(await readServer(locked.store, visitor.venue), locked.player, now),
      invitation: invitationTo(start.number, rules, origin, name, visitor.venue),
    };
    await locked.store.write(gameKey(visitor.id, id), { ...game, sharedAt: now });
    return show(view);
  });
});
