import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  EntryPointCommandHandlerType,
  InteractionContextType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../reply.ts';

/** For the daily post. Its channel's history is read only after a crash, to see whether the post went out. */
const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'ReadMessageHistory',
]);

const ENDPOINT_WARNING =
  'This application has an Interactions Endpoint URL, so Discord sends commands there and this bot will receive none. Clear it under General Information in the developer portal.';

const NO_BOT_SCOPE_WARNING =
  'Add App installs the commands without the bot, which then cannot post the daily deal. Add the "bot" scope under Installation, Default Install Settings, Guild Install in the developer portal.';

/** Replaces the application's commands, and returns the link that invites it to a server. */
export async function registerCommands(rest: REST, commands: readonly Command[], log: Logger): Promise<string> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) log.warn(ENDPOINT_WARNING);

  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const addApp = application.integration_types_config?.[GuildInstall]?.oauth2_install_params;
  if (addApp && !addApp.scopes.includes(OAuth2Scopes.Bot)) log.warn(NO_BOT_SCOPE_WARNING);

  // Discord refuses a kind of install that is switched off in the developer portal.
  const installs = [GuildInstall, UserInstall].filter((type) => application.integration_types_config?.[type]);
  const contexts = [InteractionContextType.Guild, InteractionContextType.BotDM];
  if (installs.includes(UserInstall)) contexts.push(InteractionContextType.PrivateChannel);
  const ours = commands.map(({ data }) => ({
    ...data.toJSON(),
    contexts: data.contexts ?? contexts,
    integration_types: installs.length > 0 ? installs : [GuildInstall],
  }));

  // It also refuses a list that leaves out an Activity's Entry Point.
  const route = Routes.applicationCommands(application.id);
  const present = (await rest.get(route, {
    query: new URLSearchParams({ with_localizations: 'true' }),
  })) as APIApplicationCommand[];
  // Discord opens the Activity by itself, and the page then asks for the player's game.
  const entryPoint = present
    .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)
    .map((command) => ({ ...command, handler: EntryPointCommandHandlerType.DiscordLaunchActivity }));
  await rest.put(route, { body: [...ours, ...entryPoint] });

  return inviteLinkFor(application.id);
}

export function inviteLinkFor(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PERMISSIONS.bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
