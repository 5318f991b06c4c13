import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { FORGET_QUESTION } from '../src/discord/screens/forget.ts';

export const forget: Subcommand = {
  data: new SlashCommandSubcommandBuilder().setName('forget').setDescription('Delete everything stored about you'),
  run: () => FORGET_QUESTION,
};
