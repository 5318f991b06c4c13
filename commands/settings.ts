import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { settingsReply } from '../src/discord/screens/settings.ts';

export const settings: Subcommand = {
  data: new SlashCommandSubcommandBuilder().setName('settings').setDescription('Choose how your table looks and plays'),
  run: settingsReply,
};
