// A table, in the words and buttons that the page shows.
import type { Note, Table } from '../../app/core/views.ts';
import { isFinished } from '../../game/game.ts';
import type { GameView } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { lapsedWords, streakWords, termsWords, unrankedWords } from '../../text/table-words.ts';
import { dealWords, duration, gameTitle, joined } from '../../text/words.ts';
import { type Button, type LiveGame, type LiveTable, type Panel, positionToJson } from '../protocol.ts';
import { asLesson, asPuzzle } from './exercises.ts';
import { adviceWords, button, present, sentences } from './wording.ts';

export interface Viewer {
  readonly t: Catalogue;
  readonly look: LiveTable['look'];
  readonly watching: boolean;
}

function liveGame({
  id,
  status,
  log,
  autoPlay,
  moveCount,
  score,
  clock,
  canPause,
  canHint,
  choices,
}: GameView): LiveGame {
  return {
    id,
    status,
    history: log && { start: positionToJson(log.start), autoPlay, moves: log.moves, undone: log.undone },
    moveCount,
    score,
    elapsedMs: clock.elapsedMs,
    clockRunsMs: clock.leftMs,
    canPause,
    canHint,
    canCorrect: Boolean(choices?.corrections.length),
    hint: choices?.advice?.kind === 'hint' ? choices.advice.move.word : undefined,
  };
}

function greetingOf(t: Catalogue, { game, note }: Table): string {
  if (note?.kind !== 'dealt' && note?.kind !== 'resumed') return '';
  const { dropped, toBeat }: Partial<Note & { kind: 'dealt' }> = note.kind === 'dealt' ? note : {};
  return present(
    dropped && sentences(t.news.dropped(dealWords(t, dropped.name)), t.detail.dropped),
    termsWords(t, game),
    toBeat && t.news.toBeat(toBeat.score, toBeat.player.name),
  ).join(' ');
}

function messageOf(t: Catalogue, table: Table): string | undefined {
  const { news, detail } = t;
  const { game, note, beginner } = table;
  const { choices, practice, moveCount } = game;
  if (!choices) return undefined;
  const isNewlyPractice = choices.news?.kind === 'becamePractice' || moveCount === 0;
  const whyPractice = isNewlyPractice && practice && t.practice.now[practice];
  if (choices.advice) return sentences(adviceWords(t, choices.advice), whyPractice);
  if (choices.deadEnd) return sentences(news[choices.deadEnd]);
  if (note?.kind === 'stillLooking') return sentences(news.stillLooking, detail.stillLooking);
  if (note?.kind === 'tooBusyToLook') return sentences(news.tooBusyToLook, detail.askAgain);
  const tip =
    moveCount === 0 ? sentences(t.lessons.live.home, t.live.page.howToMove) : choices.filledLastCell && t.tips.lastCell;
  const remark = greetingOf(t, table) || lapsedWords(t, game) || whyPractice;
  return present(remark, beginner && tip).join(' ') || undefined;
}

function offersOf({ buttons, lessons }: Catalogue, { game, beginner }: Table): Button[] {
  const { choices, canRestart, moveCount } = game;
  if (beginner && choices && moveCount === 0 && !choices.advice)
    return [button(lessons.howToPlay, { kind: 'howToPlay' })];
  const advice = choices?.advice;
  const movesBack = advice && 'movesBack' in advice && advice.movesBack;
  if (movesBack) return [button(buttons.rewind, { kind: 'undo', count: movesBack }, true)];
  if (advice?.kind === 'hint') return [button(buttons.playHint, { kind: 'move', word: advice.move.word })];
  if (advice?.kind === 'neverWinnable') return [button(buttons.newDeal, { kind: 'newDeal' }, true)];
  return present(choices?.deadEnd && canRestart && button(buttons.restart, { kind: 'restart' }));
}

function resultLines(t: Catalogue, table: Table): string[] {
  const { game, placing } = table;
  const { moveCount, seconds, par } = game;
  return present(
    joined(t.count.moves(moveCount), duration(seconds), par !== undefined && t.figures.par(par)),
    placing && t.rank[placing.ranking.kind](placing.place),
    streakWords(t, table),
  );
}

function nextButtons({ buttons }: Catalogue, { game, next }: Table): Button[] {
  const nextLabel = next && (next.kind === 'number' ? buttons.nextDeal(`#${next.number}`) : buttons.playNext);
  return present(
    nextLabel && button(nextLabel, { kind: 'nextDeal' }, true),
    button(buttons.newDeal, { kind: 'newDeal' }, !next),
    game.status === 'givenUp' && game.name.kind !== 'tournament' && button(buttons.tryAgain, { kind: 'restart' }),
  );
}

function panelOf(t: Catalogue, table: Table): Panel | undefined {
  const { status, score, cardsHome } = table.game;
  switch (status) {
    case 'paused':
      return { heading: t.news.paused, lines: [], buttons: [button(t.buttons.resume, { kind: 'resume' }, true)] };
    case 'won':
      return {
        heading: t.news.won,
        score: String(score),
        lines: present(...resultLines(t, table), unrankedWords(t, table.game)),
        buttons: nextButtons(t, table),
      };
    case 'givenUp':
      return { heading: t.news.gaveUp(cardsHome), lines: [], buttons: nextButtons(t, table) };
    default:
      return undefined;
  }
}

function menuOf({ buttons, lessons, live, puzzles }: Catalogue, game?: GameView): Button[] {
  const isUnfinished = game && !game.goal && !isFinished(game);
  return present(
    game?.goal && button(lessons.leave, { kind: 'backToGame' }),
    button(buttons.newDeal, { kind: 'newDeal' }),
    button(live.daily, { kind: 'daily' }),
    button(puzzles.live.open, { kind: 'nextPuzzle' }),
    button(puzzles.today, { kind: 'dailyPuzzle' }),
    isUnfinished && game.canRestart && button(buttons.restart, { kind: 'restart' }),
    isUnfinished && button(buttons.giveUp, { kind: 'giveUp' }),
    button(lessons.howToPlay, { kind: 'howToPlay' }),
  );
}

/** The player's sentences say "you", so a watcher gets only the facts. */
function watchedTable({ t, look }: Viewer, table: Table): LiveTable {
  const { game, player } = table;
  const headings = { ...t.live.watched, paused: t.news.paused };
  const practice = game.practice && joined(t.practice.title, t.practice.reasons[game.practice]);
  const result = game.status === 'won' && {
    score: String(game.score),
    lines: present(...resultLines(t, table), practice),
  };
  return {
    title: gameTitle(t, game),
    subtitle: player.name ? t.live.watching(player.name) : t.live.watchingSomeone,
    game: liveGame(game),
    look,
    watching: true,
    buttons: [],
    menu: [],
    panel:
      game.status === 'playing' ? undefined : { heading: headings[game.status], lines: [], buttons: [], ...result },
  };
}

export function liveTable(viewer: Viewer, table: Table): LiveTable {
  if (viewer.watching) return watchedTable(viewer, table);
  const { t } = viewer;
  const { game, settings } = table;
  const inRun = table.runAtStake > 1 && t.wins.run(table.runAtStake);
  const own = {
    title: gameTitle(t, game),
    game: liveGame(game),
    message: messageOf(t, table),
    watching: false,
    subtitle: game.practice ? t.practice.title : inRun || undefined,
    look: { theme: settings.theme, deck: settings.deck },
    buttons: offersOf(t, table),
    menu: menuOf(t, game),
    panel: panelOf(t, table),
  };
  if (game.puzzle) return asPuzzle(t, own, table, game.puzzle);
  return game.lesson ? asLesson(t, own, game.lesson) : own;
}

/** For when there is no game to show. */
export function emptyTable({ t, look, watching }: Viewer, why: string): LiveTable {
  const buttons = watching ? [] : [button(t.buttons.newDeal, { kind: 'newDeal' }, true)];
  const panel = { heading: t.games.freecell, lines: [why], buttons };
  return { title: t.games.freecell, look, watching, buttons: [], menu: watching ? [] : menuOf(t), panel };
}
