import { SlashCommandBuilder } from 'discord.js';
import { hint as askForHint } from '../src/app/advice.ts';
import type { Command } from '../src/discord/reply.ts';
import { tableReply } from '../src/discord/screens/table.ts';

export const hint: Command = {
  data: new SlashCommandBuilder()
    .setName('hint')
    .setDescription('See the next move of a win; it marks the game as helped'),
  run: async (request) => tableReply(request, await askForHint(request.app, request.visitor), 'private'),
};
