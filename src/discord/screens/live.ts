// The buttons that lead to the live table.
import type { Table } from '../../app/core/views.ts';
import { createLink } from '../../app/play/live-sessions.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { customId, type Fields, type TableId } from '../custom-id.ts';
import { type Button, button, linkRow, type Maybe, notice, withPart } from '../parts.ts';
import type { MessageReply, Presses, Request } from '../reply.ts';
import { replyTo } from './refusals.ts';

type LiveTable = Pick<Table, 'liveTable'>;

export const liveButton = (t: Catalogue, { liveTable }: LiveTable, { owner, game }: TableId): Maybe<Button> =>
  liveTable && button(t.live.open, customId('live', { of: owner, game, inBrowser: false }), 'green');

/** Discord shows an unverified Activity to few people, so the link is offered too. */
export const browserButton = (t: Catalogue, { liveTable }: LiveTable, { owner, game }: TableId): Maybe<Button> =>
  liveTable?.activity && button(t.live.openInBrowser, customId('live', { of: owner, game, inBrowser: true }));

async function openLive({ app, visitor, language }: Request, press: Fields<'live'>): Promise<MessageReply> {
  const launch = Boolean(app.liveTable?.activity) && !press.inBrowser;
  const answer = await createLink(app, visitor, { owner: press.of, game: press.game, locale: language().tag, launch });
  return replyTo(answer, ({ url, watching }) => {
    const words = notice(({ live }) => `${watching ? live.linkToWatch : live.linkToPlay} ${live.linkIsYours}`);
    return { ...withPart(words, 'below', ({ live }) => linkRow(live.openLink, url)), launchesActivity: launch };
  });
}

export const livePresses = { live: openLive } satisfies Partial<Presses>;
