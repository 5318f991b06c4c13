// Playing against others.
import { SlashCommandBuilder, SlashCommandSubcommandBuilder } from 'discord.js';
import { postChallenge } from '../src/app/contests/challenges.ts';
import { LEADERBOARDS, viewLeaderboard } from '../src/app/contests/leaderboards.ts';
import type { Command, Subcommand } from '../src/discord/reply.ts';
import { cardReply } from '../src/discord/screens/cards.ts';
import { dailyReply } from '../src/discord/screens/daily.ts';
import { leaderboardReply } from '../src/discord/screens/leaderboard.ts';
import {
  askedInteger,
  askedPerson,
  askedRules,
  cellsOption,
  choicesOf,
  chosen,
  command,
  gameOption,
  numberOption,
  option,
} from './options.ts';

export const daily: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'daily'),
  run: (request) => dailyReply(request, 'private'),
};

export const challenge: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'challenge')
    .addIntegerOption(numberOption('challengeNumber'))
    .addUserOption(option('opponent'))
    .addStringOption(gameOption())
    .addIntegerOption(cellsOption),
  async run({ app, visitor, options }) {
    const asked = {
      number: askedInteger(options, 'number'),
      opponent: askedPerson(options, 'opponent'),
      rules: askedRules(options),
    };
    return cardReply(await postChallenge(app, visitor, asked), 'public');
  },
};

export const leaderboard: Command = {
  data: command(new SlashCommandBuilder(), 'leaderboard')
    .addStringOption((board) => option('board')(board).addChoices(choicesOf(LEADERBOARDS)))
    .addStringOption(gameOption())
    .addIntegerOption(cellsOption),
  async run(request) {
    const { app, visitor, options } = request;
    const board = chosen(options, 'board', LEADERBOARDS) ?? 'best';
    return leaderboardReply(request, await viewLeaderboard(app, visitor, board, askedRules(options)), 'public');
  },
};
