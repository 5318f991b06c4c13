import type { DealOptions } from '../../app/dealing.ts';
import { readPlayer } from '../../app/players.ts';
import { resume, type Started, start, type Wish } from '../../app/starting.ts';
import { cardsHome } from '../../engine/position.ts';
import { MAX_UNFINISHED } from '../../game/career.ts';
import { secondsOf } from '../../game/clock.ts';
import type { Game } from '../../game/game.ts';
import { positionOf } from '../../game/history.ts';
import { customId, type Fields } from '../custom-id.ts';
import { followedBy, menu, notice, screen, small, text } from '../parts.ts';
import { refuse, UNKNOWN } from '../refusals.ts';
import type { MessageReply, Presses, Request } from '../reply.ts';
import { counted, duration, gameTitle, joined } from '../words.ts';
import { tableReply, type Where } from './table.ts';

const progress = (game: Game): string =>
  joined(
    counted(game.moveCount, 'move'),
    `${cardsHome(positionOf(game))} home`,
    duration(secondsOf(game)),
    game.status === 'paused' && 'paused',
    game.private && 'private',
  );

const gameOptions = ({ app }: Request, games: readonly Game[]) =>
  games.map((game) => ({ label: gameTitle(game, app.now()), value: game.id, description: progress(game) }));

export async function gamesReply(request: Request): Promise<MessageReply> {
  const { unfinished } = await readPlayer(request.app, request.visitor.id);
  const options = gameOptions(request, unfinished);
  const kind = request.pressed ? 'update' : 'private';
  if (options.length === 0) return { ...refuse({ kind: 'noGame' }), kind };
  const list = options.map(
    ({ label, description }, at) => `**${label}**${at === 0 ? ' (current)' : ''}\n${small(description)}`,
  );
  return {
    kind,
    screen: screen(
      text(`### Your unfinished games (${options.length} of ${MAX_UNFINISHED})`, ...list),
      menu(customId('resumeGame', {}), 'Resume a game…', options),
      menu(customId('giveUpGame', {}), 'Give up a game…', options),
    ),
  };
}

function wishFields(wish: Wish): Fields<'makeRoom'> {
  return {
    ...wish,
    wish: wish.kind,
    number: wish.kind === 'daily' ? wish.day : 'number' in wish ? wish.number : undefined,
  };
}

function wishOf({ wish: kind, variant, cells, difficulty, number, id }: Fields<'makeRoom'>): Wish | undefined {
  if (kind === 'random') return { kind, variant, cells, difficulty };
  if (kind === 'daily') return { kind, day: number };
  if (kind === 'number') return number === undefined ? undefined : { kind, variant, cells, number };
  return id === undefined ? undefined : { kind, id };
}

function startedReply(
  request: Request,
  started: Started,
  wish: Wish,
  options: DealOptions,
  where: Where,
): MessageReply {
  if (started.kind !== 'crowded') return tableReply(request, started, where);
  const id = customId('makeRoom', { ...wishFields(wish), private: options.private });
  return notice(
    `You have ${MAX_UNFINISHED} unfinished games, which is the most I keep. Choose one to give up, and I will deal the new one.`,
    menu(id, 'Give up a game…', gameOptions(request, started.games)),
  );
}

/** Deals or resumes. At the limit of unfinished games, it asks which to give up and then carries on. */
export async function startReply(request: Request, wish: Wish, options: DealOptions = {}, where: Where = 'below') {
  return startedReply(request, await start(request.app, request.visitor, wish, options), wish, options, where);
}

export async function resumeReply(request: Request, id?: string, options: DealOptions = {}): Promise<MessageReply> {
  const started = await resume(request.app, request.visitor, id, options);
  return startedReply(request, started, { kind: 'random' }, options, 'below');
}

export const gamesPresses = {
  play: (request) => resumeReply(request),
  deal: (request, deal) => startReply(request, { kind: 'number', ...deal }),

  async resumeGame(request, _, id) {
    const table = await resumeReply(request, id);
    // Redrawing the list clears its menu, where choosing the same game again would otherwise send nothing.
    return followedBy(await gamesReply(request), table);
  },

  makeRoom(request, fields, game) {
    const wish = wishOf(fields);
    return wish
      ? startReply(request, wish, { private: fields.private, replacing: { game }, press: `room.${game}` })
      : UNKNOWN;
  },
} satisfies Partial<Presses>;
