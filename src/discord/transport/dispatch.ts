// From an interaction to the command or screen that answers it.
import { hash } from 'node:crypto';
import {
  ApplicationIntegrationType,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionContextType,
  Locale,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type StringSelectMenuInteraction,
  type User,
} from 'discord.js';
import { greet } from '../../app/account/greeting.ts';
import type { Visitor } from '../../app/core/app.ts';
import type { Person } from '../../ranking/win.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { confirmingId, isOnTable, parseCustomId } from '../custom-id.ts';
import { inPlace, SEE_BELOW, small, text, withPart } from '../parts.ts';
import type { Command, MessageReply, Reply, Request } from '../reply.ts';
import { retiredReply } from '../screens/games.ts';
import { PRESSES } from '../screens/presses.ts';
import { questionReply, refusalReply, UNKNOWN } from '../screens/refusals.ts';
import { onlookerReply } from '../screens/table.ts';
import { TYPED_FIELD, withEcho } from '../screens/typing.ts';
import { inviteLinkFor } from './register.ts';

export type Handled =
  ChatInputCommandInteraction | ButtonInteraction | StringSelectMenuInteraction | ModalSubmitInteraction;

export const isHandled = (interaction: Interaction): interaction is Handled =>
  interaction.isChatInputCommand() ||
  interaction.isButton() ||
  interaction.isStringSelectMenu() ||
  interaction.isModalSubmit();

/** Without intents a member is usually raw JSON, but discord.js makes an object of it in servers that it has cached. */
type AnyMember = { nickname: string | null } | { nick?: string | null } | null;

export function personOf(user: User, member: AnyMember): Person {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}

/** Hashed, because a DM's id points to its people, and a challenge outlives those who ask to be forgotten. */
export const dmVenue = (channelId: string | null): string => `dm-${hash('sha256', channelId ?? '').slice(0, 20)}`;

/** Whether the app is installed on the server, and not only on the user. */
const isInstalled = ({ guildId, authorizingIntegrationOwners }: Handled): boolean =>
  guildId !== null && authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] === guildId;

/** Only a Community server has a language of its own. Every other reports American English, so that says nothing. */
export const serverLocale = ({ guildLocale }: Handled): string | undefined =>
  guildLocale && guildLocale !== Locale.EnglishUS ? guildLocale : undefined;

export function visitorOf(interaction: Handled, isMemberOf: (server: string) => boolean): Visitor {
  const { user, member, guildId, channelId, memberPermissions, context, appPermissions, locale } = interaction;
  const isMember = guildId !== null && isInstalled(interaction) && isMemberOf(guildId);
  const canSee = channelId && isMember && appPermissions.has(PermissionFlagsBits.ViewChannel);
  return {
    ...personOf(user, member),
    server: guildId ?? undefined,
    venue: guildId ?? dmVenue(channelId),
    place: canSee ? { channel: channelId, locale: serverLocale(interaction) ?? locale } : undefined,
    moderates: memberPermissions?.has(PermissionFlagsBits.ManageGuild),
    alone: context === InteractionContextType.BotDM,
    privateOnly:
      guildId !== null && !isInstalled(interaction) && !memberPermissions?.has(PermissionFlagsBits.UseExternalApps),
  };
}

/** The game on whose table a press was made, if it was made on one. */
export function pressedGame(interaction: Handled): string | undefined {
  const press = interaction.isChatInputCommand() ? undefined : parseCustomId(interaction.customId);
  return press && isOnTable(press) ? press.fields.game : undefined;
}

function typedIn(interaction: Handled): string {
  if (interaction.isChatInputCommand()) return interaction.options.getString(TYPED_FIELD) ?? '';
  const field = interaction.isModalSubmit() ? interaction.fields.fields.get(TYPED_FIELD) : undefined;
  return field && 'value' in field ? String(field.value) : '';
}

/** Discord empties a box on sending, so text that was not used is handed back to be corrected. */
export function handingBack(interaction: Handled, reply: Reply): Reply {
  if (reply.kind === 'modal' || !reply.refused) return reply;
  const typed = typedIn(interaction);
  return typed ? withEcho(reply, typed) : reply;
}

/** Gives a question, here or in the message that follows, the button that makes the same press again. */
function withAnswers(reply: MessageReply, again?: string): MessageReply {
  const next = reply.next && withAnswers(reply.next, again);
  return reply.question ? { ...questionReply(reply.question, again), kind: reply.kind, next } : { ...reply, next };
}

async function answerPress(
  request: Request,
  interaction: Exclude<Handled, ChatInputCommandInteraction>,
): Promise<Reply> {
  const press = parseCustomId(interaction.customId);
  if (!press) return retiredReply(request);
  if (isOnTable(press) && press.fields.owner !== request.visitor.id) return onlookerReply(request, press.fields);
  const { name, fields, confirmedWith } = press;
  const chosen = interaction.isStringSelectMenu() ? interaction.values[0] : confirmedWith;
  const asking =
    confirmedWith === undefined ? request : { ...request, visitor: { ...request.visitor, confirmed: true } };
  // The parser pairs each name with its own fields, which the type of a lookup cannot express.
  const reply = await PRESSES[name](asking, fields as never, chosen ?? typedIn(interaction));
  if (reply.kind === 'modal') return reply;
  // The answer takes the place of its question.
  if (asking !== request && reply.kind !== 'update') {
    return reply.kind === 'private' ? inPlace(reply) : { ...inPlace(SEE_BELOW), next: reply };
  }
  return withAnswers(reply, confirmingId(interaction.customId, chosen));
}

async function answer(request: Request, commands: readonly Command[], interaction: Handled): Promise<Reply> {
  if (!interaction.isChatInputCommand()) return answerPress(request, interaction);
  const command = commands.find(({ data }) => data.name === interaction.commandName);
  return command?.run({ ...request, options: interaction.options }) ?? UNKNOWN;
}

export async function dispatch(request: Request, commands: readonly Command[], interaction: Handled): Promise<Reply> {
  const greeted = await greet(request.app, request.visitor);
  if (!greeted.ok) return refusalReply(greeted.refusal);
  const reply = await answer(request, commands, interaction);
  if (reply.kind === 'modal') return reply;

  const invite = (t: Catalogue) => text(t.admin.invite(inviteLinkFor(interaction.applicationId)));
  const told = {
    ...(reply.needsInvite ? withPart(reply, 'below', invite) : reply),
    events: [...greeted.value.events, ...(reply.events ?? [])],
  };
  if (reply.kind !== 'public' || !request.visitor.privateOnly) return told;
  return withPart({ ...told, kind: 'private' }, 'above', (t) => text(small(t.trouble.forcedPrivate)));
}
