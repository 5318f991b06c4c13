import { readPlayer } from '../../app/players.ts';
import { findGame } from '../../game/career.ts';
import { customId, type TableId } from '../custom-id.ts';
import { button, notice, row } from '../parts.ts';
import type { MessageReply, Request } from '../reply.ts';

/** For someone who pressed on another player's table. */
export async function onlookerReply({ app }: Request, id: TableId): Promise<MessageReply> {
  const game = findGame(await readPlayer(app, id.owner), id.game);
  const sameDeal = game && !game.private && customId('deal', { ...game.rules, number: game.deal });
  return notice(
    `This is someone else's game, so nothing was changed. You can play ${sameDeal ? 'the same cards' : 'a game'} yourself.`,
    row(sameDeal ? button('Play this deal', sameDeal, 'main') : button('Play FreeCell', customId('play', {}), 'main')),
  );
}
