// A finished game as its line of moves, and as an animation.

import { viewCard } from '../../app/contests/cards.ts';
import type { Answer } from '../../app/core/answer.ts';
import {
  type EntriesPage,
  type LineView,
  type Replay,
  replay,
  viewAllEntries,
  viewLine,
  watchEntry,
  watchWinner,
} from '../../app/study/replays.ts';
import { gameTitle, joined } from '../../text/words.ts';
import { customId, type TableId } from '../custom-id.ts';
import { bold, button, heading, menu, nameOf, pageRow, picture, row, screen, small, text, textFile } from '../parts.ts';
import { codeBlock } from '../plain-text.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { cardReply } from './cards.ts';
import { replyTo } from './refusals.ts';
import { effort } from './standings.ts';

/** Leaves room in a message for the words around the moves. */
const MAX_INLINE = 3400;

function lineScreen({ t, takesFiles }: Reader, { game, moves, autoPlay }: LineView, id: TableId): Screen {
  const words = t.replay;
  const line = moves.join(' ');
  const isLong = line.length > MAX_INLINE;
  return screen(
    text(
      heading(gameTitle(t, game)),
      !line ? words.noMoves : isLong ? words.asFile : `${words.yourMoves}\n${codeBlock(line)}`,
      line && small(autoPlay ? words.withAutoPlay : words.withoutAutoPlay),
      !takesFiles && small(words.noFiles),
    ),
    isLong && takesFiles && textFile(words.fileName, line),
    takesFiles && row(line && button(words.watchOwn, customId('watch', { ...id, whose: 'player' }), 'main')),
    takesFiles && row(button(words.watchSolver, customId('watch', { ...id, whose: 'solver' }))),
  );
}

/** An animation may not upload within Discord's three seconds, so the press is acknowledged first. */
async function replayReply(
  request: Request,
  make: () => Promise<Answer<Replay>>,
  kind: 'public' | 'private',
  shareId?: string,
) {
  request.defer();
  return replyTo(
    await make(),
    (shown): MessageReply => ({
      kind,
      draw(reader) {
        const { t } = reader;
        const who = shown.player ? nameOf(reader, shown.player) : t.replay.solver;
        return screen(
          text(joined(bold(gameTitle(t, shown)), who, t.count.moves(shown.moves))),
          reader.takesFiles ? picture(shown.gif, t.replay.alt(shown.moves), 'gif') : text(t.replay.noFiles),
          reader.takesFiles && row(shareId && button(t.buttons.share, shareId)),
        );
      },
    }),
  );
}

function entriesScreen({ t, takesNames }: Reader, id: string, list: EntriesPage): Screen {
  const options = list.entries.map(({ player, gameId, win, round }) => ({
    // An option shows its text as it is, with no Markdown.
    label: joined(
      (takesNames && player.name.trim()) || player.id,
      round !== undefined && t.tournament.round(round),
    ).slice(0, 100),
    description: win ? joined(t.formats.number(win.score), effort(t, win)) : t.replay.noWin,
    value: gameId,
  }));
  return screen(
    text(t.replay.aboutEntries),
    menu(customId('watchEntry', { id, page: list.page }), t.replay.watchEntry, options),
    pageRow(t, list, [t.buttons.previous, t.buttons.next], (page) => customId('allEntries', { id, page })),
  );
}

async function entriesReply({ app, visitor }: Request, id: string, page?: number): Promise<MessageReply> {
  const kind = page === undefined ? 'private' : 'update';
  return replyTo(await viewAllEntries(app, visitor, id, page ?? 0), (list) => ({
    kind,
    draw: (reader) => entriesScreen(reader, id, list),
  }));
}

export const replayPresses = {
  async replays({ app, visitor }, id) {
    return replyTo(await viewLine(app, visitor, id.game), (line) => ({
      kind: 'private',
      draw: (reader) => lineScreen(reader, line, id),
    }));
  },
  watch: (request, { game, whose }) =>
    replayReply(
      request,
      () => replay(request.app, request.visitor, game, whose),
      'private',
      customId('shareReplay', { game, whose }),
    ),
  shareReplay: (request, { game, whose }) =>
    replayReply(request, () => replay(request.app, request.visitor, game, whose, true), 'public'),
  watchDay: (request, day) => replayReply(request, () => watchWinner(request.app, request.visitor, day), 'private'),
  async watchRound(request, { id }, round) {
    const { app, visitor } = request;
    const next = await replayReply(request, () => watchWinner(app, visitor, { id, round: Number(round) }), 'private');
    // Redrawing the card clears its menu.
    return { ...cardReply(await viewCard(app, visitor, id), 'update'), next };
  },
  allEntries: (request, { id, page }) => entriesReply(request, id, page),
  async watchEntry(request, { id, page }, game) {
    const next = await replayReply(request, () => watchEntry(request.app, request.visitor, id, game), 'private');
    return { ...(await entriesReply(request, id, page)), next };
  },
} satisfies Partial<Presses>;
