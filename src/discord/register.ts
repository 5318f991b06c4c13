import {
  type APIApplication,
  ApplicationIntegrationType,
  InteractionContextType,
  OAuth2Scopes,
  PermissionFlagsBits,
  type REST,
  Routes,
} from 'discord.js';
import type { Command } from './reply.ts';

/** Replaces the application's commands, and gives the link that invites it to a server. */
export async function registerCommands(rest: REST, commands: readonly Command[]): Promise<string> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  // Discord refuses a kind of install that is switched off in the developer portal.
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const installs = [GuildInstall, UserInstall].filter((type) => application.integration_types_config?.[type]);
  const contexts = [InteractionContextType.Guild, InteractionContextType.BotDM];
  if (installs.includes(UserInstall)) contexts.push(InteractionContextType.PrivateChannel);

  const body = commands.map(({ data }) => ({
    ...data.toJSON(),
    contexts: data.contexts ?? contexts,
    integration_types: installs.length > 0 ? installs : [GuildInstall],
  }));
  await rest.put(Routes.applicationCommands(application.id), { body });

  const query = new URLSearchParams({
    client_id: application.id,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionFlagsBits.AttachFiles),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
