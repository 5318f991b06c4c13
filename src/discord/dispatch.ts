import { hash } from 'node:crypto';
import {
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type StringSelectMenuInteraction,
} from 'discord.js';
import type { App } from '../app/app.ts';
import { isOnTable, parseCustomId } from './custom-id.ts';
import { personOf } from './people.ts';
import { refuse, UNKNOWN } from './refusals.ts';
import type { Command, MessageReply, Reply, Request } from './reply.ts';
import { PRESSES } from './screens/index.ts';
import { onlookerReply } from './screens/onlooker.ts';
import { MOVES_FIELD, withEcho } from './screens/typing.ts';

export type Handled =
  ChatInputCommandInteraction | ButtonInteraction | StringSelectMenuInteraction | ModalSubmitInteraction;

export const isHandled = (interaction: Interaction): interaction is Handled =>
  interaction.isChatInputCommand() ||
  interaction.isButton() ||
  interaction.isStringSelectMenu() ||
  interaction.isModalSubmit();

/** Hashed, because a DM's id points to its people, and a challenge outlives those who ask to be forgotten. */
const dmVenue = (channelId: string | null): string => `dm-${hash('sha256', channelId ?? '').slice(0, 20)}`;

function requestOf(app: App, interaction: Handled): Request {
  const { user, member, guildId, channelId, appPermissions } = interaction;
  const message = 'message' in interaction ? interaction.message : null;
  return {
    app,
    visitor: { ...personOf(user, member), server: guildId ?? undefined, venue: guildId ?? dmVenue(channelId) },
    canAttach: appPermissions.has(PermissionFlagsBits.AttachFiles),
    pressed: message ? (message.flags.has(MessageFlags.Ephemeral) ? 'private' : 'public') : undefined,
  };
}

function inputOf(interaction: Handled): string {
  if (interaction.isModalSubmit()) {
    const field = interaction.fields.fields.get(MOVES_FIELD);
    return field && 'value' in field ? String(field.value) : '';
  }
  return interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : '';
}

/** A refusal to act at all, with any typed moves handed back. */
export function turnAway(interaction: Handled, refusal: MessageReply): MessageReply {
  const typed = interaction.isChatInputCommand()
    ? interaction.options.getString(MOVES_FIELD)
    : interaction.isModalSubmit() && inputOf(interaction);
  return typed ? withEcho(refusal, typed) : refusal;
}

/** Decodes an interaction and hands it to its command or screen. */
export async function dispatch(app: App, commands: readonly Command[], interaction: Handled): Promise<Reply> {
  const request = requestOf(app, interaction);
  const tooFast = app.limits.take('press', request.visitor.id);
  if (tooFast) return turnAway(interaction, refuse(tooFast));

  if (interaction.isChatInputCommand()) {
    const command = commands.find(({ data }) => data.name === interaction.commandName);
    const managesServer = interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
    return command?.run({ ...request, options: interaction.options, managesServer }) ?? UNKNOWN;
  }

  const press = parseCustomId(interaction.customId);
  if (!press) return UNKNOWN;
  if (isOnTable(press) && press.fields.owner !== request.visitor.id) return onlookerReply(request, press.fields);
  // The parser pairs each name with its own fields, which the type of a lookup cannot express.
  return PRESSES[press.name](request, press.fields as never, inputOf(interaction));
}
