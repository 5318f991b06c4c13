// What moderators are asked and told.
import { channelMention, roleMention, userMention } from 'discord.js';
import { cancelTournament } from '../../app/contests/challenges.ts';
import { liftBan, removeScores } from '../../app/contests/moderation.ts';
import { type SetUp, type SetUpRequest, setUp, stopPosts } from '../../app/contests/set-up.ts';
import type { Answer, Warning } from '../../app/core/answer.ts';
import { EVERYONE } from '../../contests/server.ts';
import { zoneTitle } from '../../game/time-zones.ts';
import type { Person } from '../../ranking/win.ts';
import { type Catalogue, catalogueFor } from '../../text/catalogue.ts';
import { dayName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import { button, fromNow, heading, inPlace, nameOf, notice, row, screen, small, text } from '../parts.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { replyTo } from './refusals.ts';

export const mentionOf = (role: string): string => (role === EVERYONE ? '@everyone' : roleMention(role));

/** `isMentionable` is absent where Discord has not said enough about the role and the channel to tell. */
function setUpScreen(
  { t }: Reader,
  { schedule, language, quiet, nextPostAt = 0 }: SetUp,
  isMentionable?: boolean,
): Screen {
  const { admin } = t;
  const { role } = schedule ?? {};
  const time = `${String(schedule?.hour).padStart(2, '0')}:00`;
  const facts = [
    schedule
      ? `${admin.setUp(channelMention(schedule.channel), time, zoneTitle(schedule.timeZone))} ${admin.nextPost(fromNow(nextPostAt))}`
      : admin.noPost,
    language ? admin.language(catalogueFor(language).name) : admin.noLanguage,
    quiet ? admin.finishesOff : admin.finishesOn,
    schedule && (role ? admin.pings(mentionOf(role)) : admin.pingsNobody),
  ];
  return screen(
    text(
      heading(admin.title),
      ...facts.map((fact) => fact && `- ${fact}`),
      role && !isMentionable && small(isMentionable === false ? admin.notMentionable : admin.mayNotBeMentionable),
      small(admin.howToChange),
    ),
    row(button(quiet ? admin.tellFinishes : admin.hideFinishes, customId('quiet', { quiet: !quiet }))),
    row(
      role && button(admin.clearRole, customId('clearRole', {})),
      schedule && button(admin.stop, customId('stopPosts', {})),
    ),
  );
}

export async function setUpReply(
  { app, visitor }: Request,
  asked: SetUpRequest,
  isMentionable?: boolean,
): Promise<MessageReply> {
  const answer = await setUp(app, visitor, { ...asked, locale: visitor.place?.locale });
  return replyTo(answer, (view) => ({ kind: 'private', draw: (reader) => setUpScreen(reader, view, isMentionable) }));
}

export const removalQuestion = ({ player, banned }: { player: Person; banned: boolean }): MessageReply => ({
  kind: 'private',
  draw(reader) {
    const { admin, buttons } = reader.t;
    const ids = { player: player.id };
    return screen(
      text((banned ? admin.isBanned : admin.askRemove)(nameOf(reader, player))),
      banned
        ? row(button(admin.liftBan, customId('liftBan', ids), 'main'))
        : row(
            button(admin.yesRemove, customId('remove', ids), 'red'),
            button(admin.removeAndBan, customId('ban', ids), 'red'),
          ),
      row(button(buttons.cancel, customId('dismiss', {}))),
    );
  },
});

export const warningReply = (warning: Warning): MessageReply =>
  notice((t) => {
    if (warning.kind === 'banned') return t.admin.youAreBanned;
    const channel = channelMention(warning.channel);
    if (warning.kind === 'postMissed') return t.admin.postMissed(dayName(t, warning.day), channel);
    return `${t.admin.blocks[warning.why](channel)} ${t.admin.postsStopped}`;
  });

const cancelQuestion = (id: string): MessageReply =>
  notice(
    (t) => t.tournament.askCancel,
    ({ tournament }) => [
      button(tournament.yesCancel, customId('cancel', { id, confirmed: true }), 'red'),
      button(tournament.keep, customId('dismiss', {})),
    ],
  );

const done = (answer: Answer<unknown>, words: (t: Catalogue) => string): MessageReply =>
  replyTo(answer, () => inPlace(notice(words)));

export const adminPresses = {
  remove: async ({ app, visitor }, { player }) =>
    done(await removeScores(app, visitor, player), (t) => t.admin.removed(userMention(player))),
  ban: async ({ app, visitor }, { player }) =>
    done(await removeScores(app, visitor, player, true), (t) => t.admin.banned(userMention(player))),
  liftBan: async ({ app, visitor }, { player }) =>
    done(await liftBan(app, visitor, player), (t) => t.admin.banLifted(userMention(player))),
  stopPosts: async ({ app, visitor }) => done(await stopPosts(app, visitor), (t) => t.admin.stopped),
  clearRole: async (request) => inPlace(await setUpReply(request, { role: null })),
  quiet: async (request, asked) => inPlace(await setUpReply(request, asked)),
  async cancel({ app, visitor }, { id, confirmed }) {
    const answer = await cancelTournament(app, visitor, id, confirmed);
    return confirmed ? done(answer, (t) => t.tournament.cancelled) : replyTo(answer, () => cancelQuestion(id));
  },
} satisfies Partial<Presses>;
