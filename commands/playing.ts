// Starting a game and making moves in it.
import { SlashCommandBuilder, SlashCommandSubcommandBuilder } from 'discord.js';
import { hint as askForHint } from '../src/app/play/advice.ts';
import { perform } from '../src/app/play/moves.ts';
import type { Command, Subcommand } from '../src/discord/reply.ts';
import { gamesReply, resumeReply, startReply } from '../src/discord/screens/games.ts';
import { puzzleReply } from '../src/discord/screens/puzzle-presses.ts';
import { tableOrQuestion, tableReply } from '../src/discord/screens/table.ts';
import { playLine, positionBox, TYPED_FIELD } from '../src/discord/screens/typing.ts';
import { MAX_MOVES } from '../src/game/game.ts';
import { MAX_TYPED_LENGTH } from '../src/notation/typed-moves.ts';
import {
  askedDifficulty,
  askedInteger,
  askedPrivacy,
  askedRules,
  cellsOption,
  command,
  difficultyOption,
  gameOption,
  numberOption,
  option,
  privateOption,
  rangeOption,
} from './options.ts';

export const play: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'play').addBooleanOption(privateOption),
  run: (request) => resumeReply(request, undefined, askedPrivacy(request.options)),
};

export const newDeal: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'new')
    .addStringOption(gameOption())
    .addIntegerOption(cellsOption)
    .addStringOption(difficultyOption)
    .addBooleanOption(privateOption),
  run(request) {
    const { options } = request;
    return startReply(
      request,
      { kind: 'random', rules: askedRules(options), difficulty: askedDifficulty(options) },
      askedPrivacy(options),
    );
  },
};

export const deal: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'deal')
    .addIntegerOption(numberOption('number').setRequired(true))
    .addStringOption(gameOption())
    .addIntegerOption(cellsOption)
    .addBooleanOption(privateOption),
  run(request) {
    const { options } = request;
    return startReply(
      request,
      { kind: 'number', number: options.getInteger('number', true), rules: askedRules(options) },
      askedPrivacy(options),
    );
  },
};

export const position: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'position')
    .addStringOption(gameOption('boardGame'))
    .addIntegerOption(cellsOption),
  run: ({ options }) => positionBox(askedRules(options)),
};

export const puzzle: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'puzzle'),
  run: (request) => puzzleReply(request, 'private'),
};

export const games: Subcommand = { data: command(new SlashCommandSubcommandBuilder(), 'games'), run: gamesReply };

export const move: Subcommand = {
  data: command(new SlashCommandSubcommandBuilder(), 'move').addStringOption((moves) =>
    option(TYPED_FIELD)(moves).setMaxLength(MAX_TYPED_LENGTH).setRequired(true),
  ),
  run: (request) => playLine(request, request.options.getString(TYPED_FIELD, true)),
};

export const undo: Command = {
  data: command(new SlashCommandBuilder(), 'undo').addIntegerOption(
    rangeOption('count', { least: 1, most: MAX_MOVES }),
  ),
  async run(request) {
    const { app, visitor, options } = request;
    return tableReply(
      request,
      await perform(app, visitor, { kind: 'undo', count: askedInteger(options, 'count') ?? 1 }),
      'private',
    );
  },
};

export const hint: Command = {
  data: command(new SlashCommandBuilder(), 'hint'),
  run: async (request) => tableOrQuestion(request, await askForHint(request.app, request.visitor), 'private'),
};
