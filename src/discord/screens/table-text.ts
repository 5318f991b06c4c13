// A table's text is always four lines, kept short for a phone, so that buttons stay put under the player's thumb.
import type { Note, Table } from '../../app/core/views.ts';
import { cardName } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { VARIANT_RULES } from '../../engine/rules.ts';
import { MAX_MOVES, MAX_UNMARKED_LINE } from '../../game/game.ts';
import type { AdviceView, Choices } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { lapsedWords, purposeWords, streakWords, termsWords, unrankedWords } from '../../text/table-words.ts';
import {
  cardNames,
  dealWords,
  dueHome,
  duration,
  gameTitle,
  joined,
  moveWords,
  sentHomeWords,
  sourceWords,
} from '../../text/words.ts';
import { bold, type Maybe, nameOf, small } from '../parts.ts';
import { plain } from '../plain-text.ts';
import type { Reader } from '../reply.ts';

/** About what a phone fits on a line. */
const LINE_LENGTH = 34;
/** Bold letters are about this much wider. */
const BOLD_WIDTH = 1.15;
/** A name that would be cut shorter than this is left out. */
const SHORTEST_CUT_NAME = 9;
const RIVAL_NAME_LENGTH = 12;
const RUN_RIVAL_NAME_LENGTH = 9;

/** What just happened, and under it in small print what follows from that. */
export type Lines = readonly [news: string, detail?: Maybe<string>];
/** The same from a panel, which may leave the table's own news standing. */
export type PanelLines = readonly [news: string | undefined, detail: string];

export function headingLines({ t, takesNames }: Reader, { game, player, beginner }: Table): Maybe<string>[] {
  const title = gameTitle(t, game);
  const room = Math.floor(LINE_LENGTH - BOLD_WIDTH * title.length);
  const nameRoom = room - ' · '.length;
  const showsName = takesNames && nameRoom >= Math.min(player.name.length, SHORTEST_CUT_NAME);
  return [
    joined(room >= 0 ? bold(title) : title, showsName && plain(player.name, nameRoom)),
    small(
      beginner?.simplified && game.choices
        ? t.tips.progress(game.cardsHome)
        : joined(
            t.figures.moves(game.moveCount),
            game.par !== undefined && t.figures.par(game.par),
            duration(game.seconds),
            t.figures.score(game.score),
            game.choices && t.figures.maxRun(game.choices.maxRun),
          ),
    ),
  ];
}

/** A note that answers the press, and so comes before anything about the position. */
export function replyLines({ news, detail }: Catalogue, note: Note | undefined): Lines | undefined {
  switch (note?.kind === 'notNow' ? note.why : note?.kind) {
    case 'stale':
      return [news.stale, detail.stale];
    case 'paused':
      return [news.paused, detail.paused];
    case 'nothingToUndo':
      return [news.nothingToUndo];
    case 'noPause':
      return [news.noPause];
    case 'gameTooLong':
      return [news.gameTooLong(MAX_MOVES), detail.gameTooLong];
    case 'nothingToRestart':
      return [news.nothingToRestart];
    case 'noHints':
      return [news.noHints];
    case 'stillLooking':
      return [news.stillLooking, detail.stillLooking];
    case 'tooBusyToLook':
      return [news.tooBusyToLook, detail.askAgain];
    default:
      return undefined;
  }
}

function adviceLines(t: Catalogue, advice: AdviceView, isFirstHelp: boolean): Lines {
  const { news, detail } = t;
  const lost = bold(isFirstHelp ? news.lostAndPractice : news.lost);
  switch (advice.kind) {
    case 'hint': {
      const left =
        advice.movesToWin > 0 &&
        joined(detail.winsIn(advice.movesToWin), advice.purpose && purposeWords(t, advice.purpose));
      return [bold(news.hint(moveWords(t, advice.move))), isFirstHelp ? t.practice.now.helped : left];
    }
    case 'lost': {
      const { losingMove, movesBack } = advice;
      return [lost, losingMove ? detail.lostBy(moveWords(t, losingMove), movesBack) : detail.winnableAgo(movesBack)];
    }
    case 'lostUntraced':
      return [lost, detail.undoAndAsk];
    case 'neverWinnable':
      return [bold(news.neverWinnable), isFirstHelp ? t.practice.now.helped : detail.neverWinnable];
    case 'unknown':
      return [
        isFirstHelp ? news.unknownAndPractice : news.unknown,
        advice.movesBack ? detail.winnableAgo(advice.movesBack) : detail.undoAndAsk,
      ];
  }
}

function greetingLines(reader: Reader, { game, note, beginner }: Table): Lines | undefined {
  const { t } = reader;
  const { news, detail } = t;
  const { source } = game;
  const terms = termsWords(t, game);
  if (note?.kind === 'resumed') return [news.resumed, terms];
  if (note?.kind !== 'dealt') return undefined;
  const { before, toBeat, dropped } = note;
  const rival = toBeat && news.toBeat(toBeat.score, nameOf(reader, toBeat.player, RIVAL_NAME_LENGTH));
  const kept = game.choices?.news?.kind === 'keptOther' && detail.keptOther;
  const headline = before ? (before.win ? news.wonBefore(before.win.moves) : news.gaveUpBefore) : rival;
  if (dropped) return [news.dropped(dealWords(t, dropped.name)), terms || detail.dropped];
  if (source) {
    const from = sourceWords(t, source);
    const greeting = joined(news.yourMove, from);
    return [greeting.length <= LINE_LENGTH ? greeting : from, detail.unranked];
  }
  return [headline ?? (beginner ? news.firstMove : news.yourMove), terms || kept];
}

function lastMoveLines(t: Catalogue, { game: { lastTurn, practice }, beginner }: Table, { news }: Choices): Lines {
  if (news?.kind === 'undid') return [news.move ? t.news.undid(moveWords(t, news.move)) : t.news.undidMany(news.count)];
  const line = news?.kind === 'line' ? news : undefined;
  const isPasted = line && line.count > MAX_UNMARKED_LINE;
  const madeAlready =
    line && line.alreadyMade.length > 0 && t.detail.alreadyMade(cardNames(line.alreadyMade.slice(-3)));
  const detail = practice && (isPasted || news?.kind === 'becamePractice') ? t.practice.now[practice] : madeAlready;
  if (line?.count === 0) return [t.news.nothingNew, detail];
  if (!lastTurn) return [beginner ? t.news.firstMove : t.news.yourMove, detail];
  const [move, sent] = [moveWords(t, lastTurn), sentHomeWords(t, lastTurn.autoPlayed)];
  if (line && line.count > 1) return [t.news.line(line.count, move), detail];
  return joined(move, sent).length <= LINE_LENGTH ? [joined(move, sent), detail] : [move, detail || sent];
}

/** One for each of a beginner's first moves. */
function tip({ tips }: Catalogue, { game, beginner }: Table, { corrections }: Choices): Maybe<string> {
  if (!beginner) return undefined;
  const build = tips[VARIANT_RULES[game.rules.variant].build];
  const aboutLastMove = corrections.length > 0 ? tips.correct : tips.cells;
  const opening = beginner.hasDoneLessons ? tips.aces : beginner.simplified ? tips.learn : tips.goal;
  return [opening, aboutLastMove, build, tips.aces, aboutLastMove][game.moveCount];
}

/** The most useful thing to say about a position, unasked. */
function remark(t: Catalogue, table: Table, position: Position, choices: Choices): string {
  const { game, beginner } = table;
  const { detail } = t;
  const { finish, blocked } = choices;
  if (finish !== undefined) return finish === 0 ? detail.autoFinish : detail.finish(finish);
  const lapsed = lapsedWords(t, game);
  if (lapsed) return lapsed;
  if (beginner && choices.filledLastCell) return bold(t.tips.lastCell);
  if (blocked?.missed) return detail.missedRun(cardName(blocked.card), cardName(blocked.onto), blocked.limit);
  return (
    tip(t, table, choices) ||
    (blocked && detail.blockedRun(cardName(blocked.card), cardName(blocked.onto), blocked.length)) ||
    joined(game.practice ? t.practice.title : !game.autoPlay && detail.autoPlayOff, detail.nextHome(dueHome(position)))
  );
}

function positionLines(reader: Reader, table: Table, choices: Choices): Lines {
  const { t } = reader;
  const isFirstHelp = choices.news?.kind === 'becamePractice';
  const advised = choices.advice && adviceLines(t, choices.advice, isFirstHelp);
  // Whoever asks at a dead end has seen that headline, and has yet to hear that the game is now practice.
  if (choices.deadEnd && !isFirstHelp) return [bold(t.news[choices.deadEnd]), advised?.[1] ?? t.detail.deadEnd];
  return advised ?? greetingLines(reader, table) ?? lastMoveLines(t, table, choices);
}

export const mustWaitForReview = ({ game: { contest } }: Table): boolean =>
  contest?.counts === true && contest.kind !== 'challenge';

function finishedLines(reader: Reader, table: Table): Lines {
  const { t } = reader;
  const { news, detail } = t;
  const { game, note, placing } = table;
  const { score } = game;
  const refused = note?.kind === 'notNow' && joined(news.gameOver, detail.unchanged);
  if (game.status === 'givenUp') {
    return [news.gaveUp(game.cardsHome), refused || (mustWaitForReview(table) ? detail.seeLater : detail.seeReview)];
  }
  const forCards = 10 * game.cardsHome;
  const streak = streakWords(t, table, {
    stressed: bold,
    nameOf: (rival) => nameOf(reader, rival, RUN_RIVAL_NAME_LENGTH),
  });
  const headline = joined(bold(news.won), placing && t.rank[placing.ranking.kind](placing.place));
  return [
    streak ? `${headline}\n${streak}` : headline,
    refused || unrankedWords(t, game) || detail.sum(forCards, score - forCards),
  ];
}

/** `asked` stands in for the table's own news. */
export function newsLines(reader: Reader, table: Table, asked?: PanelLines): Lines {
  const { t } = reader;
  const { position, choices } = table.game;
  if (!position) return [asked?.[0] ?? t.news.paused, asked?.[1] ?? t.detail.paused];
  if (!choices) return finishedLines(reader, table);
  const [news, detail] = replyLines(t, table.note) ?? positionLines(reader, table, choices);
  return [asked?.[0] ?? news, asked?.[1] ?? (detail || remark(t, table, position, choices))];
}
