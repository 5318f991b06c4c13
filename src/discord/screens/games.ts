// Starting a game, the list of unfinished ones, and making room for one more.
import type { Answer } from '../../app/core/answer.ts';
import type { ListedGame } from '../../app/core/views.ts';
import { answerPrompt, type DealOptions, resume, start } from '../../app/play/dealing.ts';
import { giveUpListed, MAX_UNFINISHED, type UnfinishedGames, viewGames } from '../../app/play/games.ts';
import type { DealRequest } from '../../store/player.ts';
import { giveUpListedWords } from '../../text/table-words.ts';
import { customId } from '../custom-id.ts';
import { button, heading, inPlace, menu, notice, screen, small, text, withPart } from '../parts.ts';
import type { MessageReply, Presses, Request } from '../reply.ts';
import { gameLine, gameOptions } from './game-lists.ts';
import { refusalReply, replyTo } from './refusals.ts';
import { tableReply, type Where } from './table.ts';

export async function startReply(request: Request, deal: DealRequest, options?: DealOptions, where: Where = 'below') {
  return tableReply(request, await start(request.app, request.visitor, deal, options), where);
}

export async function resumeReply(request: Request, id?: string, options?: DealOptions): Promise<MessageReply> {
  return tableReply(request, await resume(request.app, request.visitor, id, options), 'below');
}

/** The answer to a button whose action no longer exists. */
export async function retiredReply(request: Request): Promise<MessageReply> {
  const table = tableReply(request, await resume(request.app, request.visitor), 'private');
  return withPart(table, 'above', (t) => text(small(t.trouble.retired)));
}

function gamesList({ games, current }: UnfinishedGames): MessageReply {
  if (games.length === 0) return refusalReply({ kind: 'noGame' });
  return {
    kind: 'private',
    draw: ({ t }) =>
      screen(
        text(
          heading(t.unfinished.title(games.length, MAX_UNFINISHED)),
          ...games.map((game) => gameLine(t, game, game.id === current && t.unfinished.current)),
        ),
        menu(customId('resumeGame', {}), t.unfinished.resume, gameOptions(t, games)),
        menu(customId('giveUpGame', {}), t.unfinished.giveUp, gameOptions(t, games)),
      ),
  };
}

export const gamesReply = async ({ app, visitor }: Request): Promise<MessageReply> =>
  replyTo(await viewGames(app, visitor), gamesList);

const findIn = (answer: Answer<UnfinishedGames>, id: string): ListedGame | undefined =>
  answer.ok ? answer.value.view.games.find((game) => game.id === id) : undefined;

const askToGiveUp = (game: ListedGame, yes: string, no: string): MessageReply =>
  inPlace(
    notice(
      (t) => giveUpListedWords(t, game),
      (t) => [button(t.buttons.yesGiveUp, yes, 'red'), button(t.unfinished.keepIt, no)],
    ),
  );

async function promptReply(request: Request, prompt: string, spare?: string): Promise<MessageReply> {
  const answer = await answerPrompt(request.app, request.visitor, prompt, spare);
  const table = tableReply(request, answer, 'below');
  return answer.ok ? { ...inPlace(notice((t) => t.unfinished.roomMade)), next: table } : inPlace(table);
}

/** A game that has finished since the menu was drawn has made room already. */
async function confirmRoom(request: Request, prompt: string, id: string): Promise<MessageReply> {
  const game = findIn(await viewGames(request.app, request.visitor), id);
  if (!game) return promptReply(request, prompt, id);
  return askToGiveUp(game, customId('roomFor', { prompt, game: id }), customId('dismiss', {}));
}

export const gamesPresses = {
  play: (request) => resumeReply(request),
  deal: (request, { number, ...rules }) => startReply(request, { kind: 'number', number, rules }),

  games: async (request) => inPlace(await gamesReply(request)),
  async resumeGame(request, _, id) {
    const next = await resumeReply(request, id);
    // Redrawing the list clears its menu, where choosing the same game again would otherwise send nothing.
    return { ...inPlace(await gamesReply(request)), next };
  },
  async giveUpGame({ app, visitor }, _, id) {
    const answer = await viewGames(app, visitor);
    const game = findIn(answer, id);
    if (!game) return inPlace(replyTo(answer, gamesList));
    return askToGiveUp(game, customId('giveUpListed', { game: id }), customId('games', {}));
  },
  giveUpListed: async ({ app, visitor }, { game }) =>
    inPlace(replyTo(await giveUpListed(app, { ...visitor, confirmed: true }, game), gamesList)),

  room: (request, { prompt }, game) => confirmRoom(request, prompt, game),
  roomFor: (request, { prompt, game }) => promptReply(request, prompt, game),
  confirmDeal: (request, { prompt }) => promptReply(request, prompt),
  dismiss: () => inPlace(notice((t) => t.unfinished.kept)),
} satisfies Partial<Presses>;
