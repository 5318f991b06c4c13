import { type Moment, type ReviewStep, type ReviewSummary, viewReview, viewStep } from '../../app/study/reviews.ts';
import { drawReviewChart } from '../../render/review-chart.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { gameTitle, joined, moveWords, rulesName } from '../../text/words.ts';
import { customId } from '../custom-id.ts';
import {
  bold,
  button,
  buttonIf,
  heading,
  type Maybe,
  notice,
  type Part,
  picture,
  row,
  screen,
  small,
  text,
  withPart,
} from '../parts.ts';
import { codeBlock } from '../plain-text.ts';
import type { MessageReply, Presses, Reader, Request, Screen } from '../reply.ts';
import { startReply } from './games.ts';
import { refusalReply, replyTo, UNKNOWN } from './refusals.ts';
import { scenePart, showsPictures } from './scene.ts';
import type { Lines } from './table-text.ts';

/** The most totals that fit in a picture's description. */
const TOTALS_DESCRIBED = 100;

function momentLine(t: Catalogue, { at, move, cost = 0, through, lost }: Moment): string {
  const words = moveWords(t, move);
  if (lost) return bold((lost === 'proved' ? t.review.lost : t.review.likelyLost)(at, words));
  if (!through) return t.review.cost(at, words, cost);
  const took = through - at + 1;
  return cost < took ? t.review.stretch(at, through, took, took - cost) : t.review.noProgress(at, through, cost);
}

function chart({ t }: Reader, { projected, moments, neverWinnable, settings }: ReviewSummary) {
  const mistakes = moments.filter(({ lost }) => !lost);
  const lostAt = neverWinnable ? 0 : moments.find(({ lost }) => lost)?.at;
  const totals = projected.slice(0, TOTALS_DESCRIBED).map((total) => total ?? '–');
  return picture(drawReviewChart({ projected, mistakes, lostAt }, settings.theme), t.review.chartAlt(totals.join(' ')));
}

function summaryScreen(reader: Reader, review: ReviewSummary, owner: string): Screen {
  const { t } = reader;
  const words = t.review;
  const { game, moments, mistakeCount, firstMistake, neverWinnable, length, undone, ending } = review;
  const isWon = game.status === 'won';
  const hasChart = showsPictures(reader, review.settings) && length > 0 && !neverWinnable;
  const step = (made: number, via: string) => customId('step', { game: game.id, made, via });
  return screen(
    text(
      heading(words.title(gameTitle(t, game))),
      joined(
        (isWon ? words.wonIn : words.givenUpAfter)(game.moveCount),
        game.par !== undefined && t.figures.par(game.par),
      ),
    ),
    hasChart && chart(reader, review),
    text(
      hasChart && small(words.chart),
      ...moments.map((moment) => `- ${momentLine(t, moment)}`),
      neverWinnable ? words.neverWinnable : moments.length === 0 && words.clean,
      mistakeCount > moments.length && small(words.more(mistakeCount - moments.length)),
      review.slips > 0 && small(words.slips(review.slips)),
      review.stillWinnable && words.stillWinnable,
      undone > 0 && small(words.undone(undone)),
      ending && t.puzzles.shorterEnding(ending.taken, ending.moves),
    ),
    row(firstMistake !== undefined && button(words.nextMistake, step(firstMistake - 1, 'mistake'), 'main')),
    row(ending && button(t.puzzles.tryEnding, customId('endingPuzzle', { game: game.id }), 'green')),
    row(
      length > 0 && button(words.stepThrough, step(0, 'start')),
      button(t.replay.open, customId('replays', { owner, game: game.id, revision: 0 })),
    ),
  );
}

const stretchCost = ({ review }: Catalogue, { at, through = at, cost = 0 }: Moment): string =>
  review.stretchCosts(at, through, cost);

function stepLines(t: Catalogue, { played, better, moment, within, branch, game }: ReviewStep): Lines {
  const words = t.review;
  const instead = better && words.better(moveWords(t, better));
  if (branch) return [instead ?? words.allHome, words.betterEnd(branch.counted)];
  if (!played) return [game.status === 'won' ? words.allHome : words.gaveUpHere, words.end];
  const made = words.played(moveWords(t, played));
  if (!moment) return [made, within ? stretchCost(t, within) : words.noFault];
  return [bold(`✕ ${moveWords(t, played)}`), instead && `✓ ${instead}`];
}

const blame = ({ review }: Catalogue, { lost, cost = 0 }: Moment): string =>
  lost ? (lost === 'proved' ? review.loses : review.mayLose) : review.costs(cost);

function stepPlace(t: Catalogue, { made, length, branch, moment }: ReviewStep): string {
  if (branch) return t.review.betterOf(Math.min(branch.made + 1, branch.length), branch.length);
  if (moment?.through) return stretchCost(t, moment);
  return joined(t.review.moveOf(Math.min(made + 1, length), length), moment && blame(t, moment));
}

function stepScreen(reader: Reader, step: ReviewStep): Screen {
  const { t } = reader;
  const words = t.review;
  const { game, made, length, branch, position, played, better, moment, nextMistake } = step;
  const to = (via: string, at: number, along?: number) => customId('step', { game: game.id, made: at, along, via });
  const onward = (via: string): Maybe<string> => better && to(via, made, (branch?.made ?? 0) + 1);
  const back = branch
    ? to('back', made, branch.made > 1 ? branch.made - 1 : undefined)
    : made > 0 && to('back', made - 1);
  const [news, detail] = stepLines(t, step);
  return screen(
    text(bold(words.title(gameTitle(t, game))), small(stepPlace(t, step))),
    scenePart(reader, moment ? { position, played, better } : { position, hint: played }, step.settings),
    text(news, small(detail)),
    row(
      buttonIf(words.back, 'back', back),
      buttonIf(words.forward, 'forward', branch ? onward('forward') : made < length && to('forward', made + 1)),
    ),
    row(
      buttonIf(words.showBetter, 'better', onward('better'), 'green'),
      buttonIf(words.nextMistake, 'mistake', nextMistake !== undefined && to('mistake', nextMistake - 1)),
    ),
    row(
      buttonIf(
        t.buttons.playFromHere,
        'play',
        step.setup && customId('playStep', { game: game.id, made, along: branch?.made }),
        'main',
      ),
    ),
    row(
      button(words.summary, customId('summary', { game: game.id })),
      button(words.copy, customId('copyBoard', { game: game.id, made, along: branch?.made })),
    ),
  );
}

export async function reviewReply(
  { app, visitor }: Request,
  game: string,
  kind: MessageReply['kind'],
): Promise<MessageReply> {
  const answer = await viewReview(app, visitor, game);
  const reply = replyTo(answer, (review) => ({ kind, draw: (reader) => summaryScreen(reader, review, visitor.id) }));
  if (answer.ok || answer.refusal.kind !== 'tooLongToReview') return reply;
  const replayId = customId('replays', { owner: visitor.id, game, revision: 0 });
  return withPart(reply, 'below', (t) => row(button(t.replay.open, replayId, 'main')) as Part);
}

export const reviewPresses = {
  review: (request, { game }) => reviewReply(request, game, 'private'),
  summary: (request, { game }) => reviewReply(request, game, 'update'),
  async step({ app, visitor }, { game, made, along }) {
    return replyTo(await viewStep(app, visitor, game, made, along), (step) => ({
      kind: 'update',
      draw: (reader) => stepScreen(reader, step),
    }));
  },
  async playStep(request, { game, made, along }) {
    const step = await viewStep(request.app, request.visitor, game, made, along);
    if (!step.ok) return refusalReply(step.refusal);
    const { setup, source, game: reviewed } = step.value.view;
    // A position from a private game stays private.
    return setup
      ? startReply(request, { kind: 'position', setup, source }, { private: reviewed.private || undefined })
      : UNKNOWN;
  },
  async copyBoard({ app, visitor }, { game, made, along }) {
    return replyTo(await viewStep(app, visitor, game, made, along), ({ board, game: { rules } }) =>
      notice((t) => `${bold(rulesName(t, rules))}\n${t.review.copied}\n${codeBlock(board)}`),
    );
  },
} satisfies Partial<Presses>;
