import { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Subcommand } from '../src/discord/reply.ts';
import { playLine } from '../src/discord/screens/typing.ts';
import { MAX_LINE_LENGTH } from '../src/game/line.ts';

export const move: Subcommand = {
  data: new SlashCommandSubcommandBuilder()
    .setName('move')
    .setDescription('Play typed moves in your current game')
    .addStringOption((option) =>
      option
        .setName('moves')
        .setDescription('From, then to: 3a is column 3 to cell a, 35 is column 3 to 5, 5h is column 5 home')
        .setMaxLength(MAX_LINE_LENGTH)
        .setRequired(true),
    ),
  run: (request) => playLine(request, request.options.getString('moves', true)),
};
