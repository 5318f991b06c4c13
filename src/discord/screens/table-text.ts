// A table's text is always four lines, kept short for a phone, so that buttons stay put under the player's thumb.
import type { Note, Placing, Table } from '../../app/table.ts';
import { cardName } from '../../engine/cards.ts';
import { canAutoFinish, deadEnd } from '../../engine/play.ts';
import { cardsHome, maxRun, piles } from '../../engine/position.ts';
import { secondsOf } from '../../game/clock.ts';
import { type Game, isFinished, MAX_MOVES } from '../../game/game.ts';
import type { Purpose } from '../../game/hints.ts';
import { positionOf, turnsOf } from '../../game/history.ts';
import { scoreOf } from '../../game/score.ts';
import { blockedRun } from '../../game/taps.ts';
import { markOf } from '../../game/win.ts';
import { small } from '../parts.ts';
import { plain } from '../plain-text.ts';
import type { Request } from '../reply.ts';
import {
  counted,
  dueHome,
  duration,
  gameTitle,
  joined,
  MARK_WORDS,
  moveWords,
  placeWords,
  turnWords,
} from '../words.ts';

/** About what a phone fits on a line. */
const LINE_LENGTH = 38;
const LONGEST_POSSIBLE_RUN = 13;

/** What just happened, and under it in small print what follows from that. */
export type Lines = readonly [headline: string, detail?: string];

const CONTEST_CLOCK = 'This is a contest, so its clock never stops.';

export const LESSON = [
  small('Tap a button to move that card. Get all 52 home.'),
  small('To move a run like 9♥ 8♠ 7♦, tap its last card.'),
  small('Wrong place? The → buttons redirect it for free.'),
];

const BOARD_WORDS: Record<Placing['board'], string> = {
  best: 'on this server',
  month: 'this month',
  deal: 'on this deal',
  streak: 'for streaks',
};
export const placingWords = ({ board, place }: Placing): string => `Rank ${place} ${BOARD_WORDS[board]}`;

function purposeWords(purpose: Purpose): string {
  if (purpose.kind === 'wins') return 'to win';
  return purpose.kind === 'frees' ? `to free ${cardName(purpose.card)}` : `to clear ${placeWords(purpose.column)}`;
}

function noteLines(game: Game, note: Note): Lines | undefined {
  const isFirstHelp = 'firstHelp' in note && note.firstHelp;
  const lost = isFirstHelp ? "Game can't be won · marked as helped" : "This game can't be won from here";
  switch (note.kind) {
    case 'playedLine': {
      const last = turnsOf(game).at(-1);
      return note.count > 1 && last ? [`${note.count} moves, ending ${moveWords(last.before, last.move)}`] : undefined;
    }
    case 'undid': {
      const [only, second] = note.turns;
      return [`Undid ${only && !second ? moveWords(only.before, only.move) : `${note.turns.length} moves`}`];
    }
    case 'hint':
      return [
        `Hint: ${moveWords(positionOf(game), note.move)}, ${purposeWords(note.purpose)}`,
        `Wins in ${counted(note.movesToWin, 'move')}.${isFirstHelp ? ' Game marked as helped.' : ''}`,
      ];
    case 'lost': {
      const { losingTurn: turn, movesBack } = note;
      const ago = `${counted(movesBack, 'move')} ago`;
      return [lost, turn ? `${moveWords(turn.before, turn.move)} lost it, ${ago}.` : `It could still be won ${ago}.`];
    }
    case 'lostUntraced':
      return [lost, 'Undo some way back, and ask again.'];
    case 'neverWinnable':
      return ["This deal can't be won", 'It was never winnable. More has a new deal.'];
    case 'undecided':
      return ['No hint: this position is undecided', 'I found no win in time, and no proof against one.'];
    case 'confirmHint':
      return ['A hint marks this game as helped', 'It then ranks below every unaided win.'];
    case 'toBeat': {
      const { score, moves, seconds, player, mark } = note.win;
      const aid = mark && mark !== 'chosen' && MARK_WORDS[mark];
      return [
        `Score to beat: ${score} by ${plain(player.name, 14)}`,
        game.contest ? CONTEST_CLOCK : joined(counted(moves, 'move'), duration(seconds), aid),
      ];
    }
    case 'resumed':
      return ['Welcome back. Your move.', game.contest && CONTEST_CLOCK];
    case 'stale':
      return ['That press was out of date', 'It changed nothing. This is the game as it stands.'];
    case 'gameOver':
      return ['This game is over', 'That press changed nothing.'];
    case 'paused':
      return ['The game is paused', 'Nothing was changed. Press Resume to play on.'];
    case 'nothingToUndo':
      return ['There is no move to undo'];
    case 'noPauseInContest':
      return ['A contest cannot be paused'];
    case 'gameTooLong':
      return [`A game can have at most ${MAX_MOVES.toLocaleString('en')} moves`, 'Undo some, or restart under More.'];
  }
}

/** The most useful thing to say about a position, unasked. */
function remark(game: Game): string {
  const position = positionOf(game);
  const end = deadEnd(position, game.autoPlay);
  if (end === 'noMoves') return '**No moves left.** Undo, or restart under More.';
  if (end === 'shuffleOnly') return '**Moves only go back and forth.** Undo or restart.';
  if (canAutoFinish(position)) return 'All in order. Auto-finish costs no moves.';

  // First, why the run that was just tapped did not go where its player may have meant it to.
  const last = game.correctable ? turnsOf(game).at(-1) : undefined;
  const missed = last && blockedRun(last.before, last.move.from);
  if (missed) return `That run of ${missed.length} fitted ${cardName(missed.onto)}, but max run was ${missed.limit}.`;
  const blocked = piles(position).flatMap((pile) => blockedRun(position, pile) ?? [])[0];
  if (blocked) return `A run of ${blocked.length} fits ${cardName(blocked.onto)}, but the max run is ${blocked.limit}.`;
  return `Next home: ${dueHome(position)}`;
}

function restingLines(game: Game): Lines {
  if (game.status === 'paused') return ['Paused', 'The clock is stopped. Press Resume to play on.'];
  const last = turnsOf(game).at(-1);
  return last ? [turnWords(last)] : ['Your move', game.contest && CONTEST_CLOCK];
}

function finishedLines({ game, placing }: Table, said: Lines | undefined): string[] {
  const home = cardsHome(positionOf(game));
  if (game.status === 'givenUp')
    return [`You gave up with ${counted(home, 'card')} home`, small(said?.join('. ') ?? 'Better luck with the next.')];
  const mark = markOf(game);
  const sum = joined(`${10 * home} for cards + ${scoreOf(game) - 10 * home} bonus`, mark && MARK_WORDS[mark]);
  return [small(said?.join('. ') ?? sum), `You won!${placing ? ` ${placingWords(placing)}.` : ''}`];
}

/** `said` stands in for the table's own note. */
export function tableLines({ app, visitor }: Request, table: Table, said?: Lines): string[] {
  const { game, note } = table;
  const title = gameTitle(game, app.now());
  const heading = `**${title}** · ${plain(visitor.name, Math.max(LINE_LENGTH - title.length - 3, 4))}`;
  const isOver = isFinished(game);
  const figures = joined(
    `Moves ${game.moveCount}`,
    game.par !== undefined && `Par ${game.par}`,
    duration(secondsOf(game)),
    `Score ${scoreOf(game)}`,
    !isOver && `Max run ${Math.min(maxRun(positionOf(game)), LONGEST_POSSIBLE_RUN)}`,
  );
  if (isOver)
    return [heading, figures, ...finishedLines(table, note?.kind === 'gameOver' ? noteLines(game, note) : undefined)];

  const noted = game.status === 'paused' && (note?.kind === 'resumed' || note?.kind === 'toBeat') ? undefined : note;
  const [headline, detail] = said ?? (noted && noteLines(game, noted)) ?? restingLines(game);
  return [heading, figures, headline, small(detail ?? remark(game))];
}
