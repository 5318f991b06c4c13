// A game as a line in a list, and as an option in a menu.
import type { APISelectMenuOption } from 'discord.js';
import { utcDayOf } from '../../game/calendar.ts';
import { isFinished } from '../../game/game.ts';
import type { GameSummary } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { dayName, duration, gameTitle, joined, sourceWords } from '../../text/words.ts';
import { bold, type Maybe, small } from '../parts.ts';

function details(t: Catalogue, game: GameSummary): string {
  const { status, practice, source } = game;
  const effort = joined(t.count.moves(game.moveCount), duration(game.seconds));
  if (isFinished(game)) {
    return joined(
      dayName(t, utcDayOf(game.touchedAt)),
      effort,
      practice && t.practice.short,
      source && sourceWords(t, source),
    );
  }
  const { home, paused, private: isPrivate } = t.unfinished;
  return joined(
    effort,
    home(game.cardsHome),
    status === 'paused' && paused,
    game.private && isPrivate,
    source && sourceWords(t, source),
  );
}

const outcome = (t: Catalogue, { status, score }: GameSummary): Maybe<string> =>
  status === 'won' ? joined(t.history.won, t.formats.number(score)) : status === 'givenUp' && t.history.givenUp;

export const gameLine = (t: Catalogue, game: GameSummary, remark = outcome(t, game)): string =>
  `${joined(bold(gameTitle(t, game)), remark)}\n${small(details(t, game))}`;

export const gameOptions = (t: Catalogue, games: readonly GameSummary[]): APISelectMenuOption[] =>
  games.map((game) => ({
    label: joined(gameTitle(t, game), outcome(t, game)),
    value: game.id,
    description: details(t, game).slice(0, 100),
  }));
