import { SlashCommandBuilder } from 'discord.js';
import { LEADERBOARDS } from '../src/app/leaderboards.ts';
import type { Command } from '../src/discord/reply.ts';
import { leaderboardReply } from '../src/discord/screens/leaderboard.ts';
import { askedRules, cellsOption, choicesOf, chosen, gameOption } from './options.ts';

export const leaderboard: Command = {
  data: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription('This server’s FreeCell rankings')
    .addStringOption((option) =>
      option
        .setName('board')
        .setDescription('Best scores ever (the default), this month’s, today’s daily deal, or daily streaks')
        .addChoices(choicesOf(LEADERBOARDS)),
    )
    .addStringOption(gameOption)
    .addIntegerOption(cellsOption),
  run(request) {
    const board = chosen(request.options, 'board', LEADERBOARDS) ?? 'best';
    return leaderboardReply(request, 'public', { board, ...askedRules(request.options) });
  },
};
