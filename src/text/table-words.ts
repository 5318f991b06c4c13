// What both front ends say of a game. Each lays the sentences out, and marks them up, in its own way.
import { cardName } from '../engine/cards.ts';
import type { Purpose } from '../game/hints.ts';
import type { GameSummary, GameView } from '../game/view.ts';
import { placeName } from '../notation/standard.ts';
import type { Catalogue } from './catalogue.ts';
import { gameTitle } from './words.ts';

type Markup = (words: string) => string;
type Named = { readonly id: string; readonly name: string };

/** A game, and how many wins in a row depend on it. */
interface AtStake {
  readonly game: Pick<GameView, 'contest' | 'name'>;
  readonly runAtStake: number;
}

interface Streaks {
  readonly streak?: number;
  readonly run?: { readonly length: number; readonly ahead?: { readonly player: Named; readonly by: number } };
}

interface Asked {
  readonly asked: keyof Catalogue['questions']['asked'];
  readonly cost: { readonly contest?: boolean; readonly run?: number; readonly others?: readonly GameSummary[] };
}

const STREAK_MILESTONES = [7, 30, 100];

const asItIs: Markup = (words) => words;

export const purposeWords = ({ detail }: Catalogue, purpose: Purpose): string =>
  purpose.kind === 'frees' ? detail.frees(cardName(purpose.card)) : detail.empties(placeName(purpose.column));

/** How a game that has just been dealt or brought back is counted, if not in the usual way. */
export function termsWords(t: Catalogue, { contest, practice, name }: GameView): string | undefined {
  if (name.kind === 'daily' && !contest) return t.detail.lateDay;
  if (practice) return t.practice.now[practice];
  return contest?.counts ? t.detail.contestClock : undefined;
}

/** Why a game no longer counts in its contest, if it does not. */
export function lapsedWords({ detail }: Catalogue, { contest }: GameView): string | undefined {
  if (contest?.counts !== false) return undefined;
  return contest.cancelled ? detail.cancelled : detail.tooLate;
}

/** The first reason why a win counts for less than it might, if there is one. */
export function unrankedWords(t: Catalogue, game: GameView): string | undefined {
  const { name, practice, contest } = game;
  if (name.kind === 'position') return t.detail.unranked;
  if (name.kind === 'daily' && !contest) return t.detail.lateDay;
  const lapsed = lapsedWords(t, game);
  if (lapsed || !practice) return lapsed;
  return contest?.kind === 'tournament'
    ? t.detail.notInTournament(t.practice.reasons[practice])
    : t.practice.now[practice];
}

/** What a win has added to: a daily streak, or wins in a row. */
export function streakWords(
  { wins }: Catalogue,
  { streak, run }: Streaks,
  { stressed = asItIs, nameOf = ({ name }: Named) => name } = {},
): string | undefined {
  if (streak) return STREAK_MILESTONES.includes(streak) ? stressed(`★ ${wins.milestone(streak)}`) : wins.streak(streak);
  if (run?.ahead) return wins.runBehind(run.length, run.ahead.by, nameOf(run.ahead.player));
  return run && run.length > 1 ? wins.run(run.length) : undefined;
}

/** What more than the usual is at stake in giving a game up. A daily deal can be tried again. */
function costOfGivingUp({ detail }: Catalogue, { game: { contest, name }, runAtStake }: AtStake): string | undefined {
  if (runAtStake > 1) return detail.endsRun(runAtStake);
  if (name.kind === 'position') return detail.unranked;
  return contest?.counts && contest.kind !== 'daily' ? detail.giveUpContest : undefined;
}

/** The question before a game is ended, and what that costs. */
export function endingWords(t: Catalogue, table: AtStake, how: 'giveUp' | 'restart'): [question: string, cost: string] {
  const cost = costOfGivingUp(t, table);
  return how === 'giveUp'
    ? [t.news.askGiveUp, cost ?? t.detail.giveUpCounts]
    : [t.news.askRestart, cost ?? t.detail.restartRepeats];
}

/** The same for a game that is not on the table. */
export function giveUpListedWords(t: Catalogue, game: GameSummary & Pick<AtStake, 'runAtStake'>): string {
  const question = t.unfinished.askGiveUp(gameTitle(t, game));
  return game.runAtStake > 1 ? `${question} ${t.questions.run(game.runAtStake)}` : question;
}

export function questionWords(t: Catalogue, { asked, cost }: Asked, stressed = asItIs): string {
  const { questions } = t;
  const { contest, run, others = [] } = cost;
  const titles = others.map((game) => stressed(gameTitle(t, game)));
  const lines = [
    titles.length > 0 ? questions.otherGames(titles) : questions.asked[asked],
    contest && questions.contest,
    run && questions.run(run),
  ];
  return lines.filter(Boolean).join(' ');
}
