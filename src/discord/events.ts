// What is said about each event, once the answer that it came with has been shown.

import { markTold } from '../app/account/greeting.ts';
import { announceHere } from '../app/contests/announcements.ts';
import { keepCardLive } from '../app/contests/cards.ts';
import type { AppEvent } from '../app/core/answer.ts';
import type { Posting } from '../contests/posting.ts';
import type { MessageReply, Request } from './reply.ts';
import { warningReply } from './screens/admin.ts';
import { duellistIds, resultScreen } from './screens/cards.ts';
import { tableMessage } from './screens/table.ts';

/** A message that Discord has taken. */
export interface Delivered {
  /** Where the bot can edit it by itself, if it can. */
  readonly posting?: Posting;
  /** Does nothing if a later press has changed the message. */
  redraw(reply: MessageReply): Promise<void>;
  /** Sends another message, and tells whether Discord took it. */
  followUp(reply: MessageReply): Promise<boolean>;
}

export async function follow({ app, visitor }: Request, event: AppEvent, message: Delivered): Promise<void> {
  switch (event.kind) {
    case 'tableMayChange': {
      const table = await event.table;
      return table && message.redraw(tableMessage(table, 'update'));
    }
    case 'decided':
      return announceHere(app, visitor, event.contest, (card) =>
        message.followUp({ kind: 'public', draw: resultScreen(card), pings: duellistIds(card) }),
      );
    case 'cardShown':
      return message.posting && keepCardLive(app, event.card, message.posting);
    default:
      if (await message.followUp(warningReply(event))) await markTold(app, visitor, event);
  }
}
