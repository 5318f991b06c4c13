import { type HistoryPage, viewEntries, viewHistory } from '../../app/study/history.ts';
import { customId, type Fields } from '../custom-id.ts';
import { button, heading, inPlace, menu, pageRow, row, screen, text } from '../parts.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { gameLine, gameOptions } from './game-lists.ts';
import { startReply } from './games.ts';
import { replyTo } from './refusals.ts';
import { reviewReply } from './review.ts';

function historyScreen({ t }: Reader, history: HistoryPage, contest?: string): Screen {
  const { games, page } = history;
  const words = t.history;
  if (games.length === 0 && contest) return screen(text(words.noneInTournament));
  if (games.length === 0 && history.pages === 1)
    return screen(text(words.none), row(button(t.buttons.playFreeCell, customId('play', {}), 'main')));
  return screen(
    text(heading(words.title), ...games.map((game) => gameLine(t, game))),
    menu(customId('reviewListed', { page, contest }), words.review, gameOptions(t, games)),
    menu(customId('againListed', { page, contest }), words.tryAgain, gameOptions(t, games)),
    pageRow(t, history, [words.newer, words.older], (to) => customId('history', { page: to, via: 'turn' })),
    row(!contest && button(words.deals, customId('deals', { via: 'open' }))),
  );
}

export async function historyReply(
  { app, visitor }: Request,
  { page, contest }: Fields<'reviewListed'>,
): Promise<MessageReply> {
  const answer = await (contest ? viewEntries(app, visitor, contest) : viewHistory(app, visitor, page));
  return replyTo(answer, (history) => ({ kind: 'private', draw: (reader) => historyScreen(reader, history, contest) }));
}

/** Redrawing the list clears its menu, where choosing the same game again would otherwise send nothing. */
const afterList = async (
  request: Request,
  list: Fields<'reviewListed'>,
  next: MessageReply,
): Promise<MessageReply> => ({
  ...inPlace(await historyReply(request, list)),
  next,
});

export const historyPresses = {
  history: async (request, { page }) => inPlace(await historyReply(request, { page })),
  entries: (request, { id }) => historyReply(request, { page: 0, contest: id }),
  reviewListed: async (request, list, game) => afterList(request, list, await reviewReply(request, game, 'private')),
  againListed: async (request, list, id) => afterList(request, list, await startReply(request, { kind: 'again', id })),
} satisfies Partial<Presses>;
