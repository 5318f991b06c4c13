// Advice, refusals and questions as plain sentences.
import type { Refusal } from '../../app/core/answer.ts';
import type { Table } from '../../app/core/views.ts';
import { MAX_MOVES } from '../../game/game.ts';
import type { AdviceView, LessonView } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { lessonWords } from '../../text/lesson-words.ts';
import { purposeWords } from '../../text/table-words.ts';
import { moveWords } from '../../text/words.ts';
import type { Button, PageAction } from '../protocol.ts';

type Maybe<T> = T | false | undefined | '' | 0;

export const present = <T>(...items: Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));

/** The catalogue's sentences are marked up for Discord. No player's name may pass through here. */
export const unmarked = (sentence: string): string => sentence.replace(/\*\*|`/g, '');

/** Some lines of a Discord table have no full stop, as each stands alone. */
export const sentences = (...lines: Maybe<string>[]): string =>
  present(...lines)
    .map((line) => unmarked(line).replace(/[^.?!…]$/, '$&.'))
    .join(' ');

export const button = (label: string, action: PageAction, primary?: boolean): Button => ({ label, action, primary });

export function adviceWords(t: Catalogue, advice: AdviceView): string {
  const { news, detail } = t;
  switch (advice.kind) {
    case 'hint':
      return sentences(news.hint(moveWords(t, advice.move)), advice.purpose && purposeWords(t, advice.purpose));
    case 'lost':
      return sentences(news.lost, detail.winnableAgo(advice.movesBack));
    case 'lostUntraced':
      return sentences(news.lost, detail.undoAndAsk);
    case 'neverWinnable':
      return sentences(news.neverWinnable);
    case 'unknown':
      return sentences(news.unknown, advice.movesBack ? detail.winnableAgo(advice.movesBack) : detail.undoAndAsk);
  }
}

/** Why an action changed nothing, if it did not. */
export function refusalOn(t: Catalogue, { note, game: { lesson } }: Table): string | undefined {
  const { news, live } = t;
  const why = note?.kind === 'notNow' ? note.why : note?.kind;
  switch (why) {
    case 'stale':
      return live.page.movedElsewhere;
    case 'takeBackFirst':
      return t.puzzles.live.takeBackFirst;
    case 'gameTooLong':
      return sentences(news.gameTooLong(MAX_MOVES));
    case 'gameOver':
    case 'paused':
    case 'nothingToUndo':
    case 'noPause':
    case 'noHints':
    case 'nothingToRestart':
      return sentences(news[why]);
    default:
      return lesson?.mistake && lessonMessage(t, lesson);
  }
}

export function lessonMessage(t: Catalogue, lesson: LessonView): string {
  const { mistake, prompt } = lessonWords(t, lesson);
  return sentences(mistake, prompt);
}

export function refusalWords({ refusals, trouble, live }: Catalogue, refusal: Refusal): string {
  if (refusal.kind === 'tooFast')
    return sentences(refusals.tooFast[refusal.activity], refusals.wait(refusal.waitSeconds));
  if (refusal.kind === 'withheld') return live.withheld;
  // The other refusals that carry facts answer commands that the page does not have.
  const sentence = (refusals as Record<string, unknown>)[refusal.kind];
  return sentences(typeof sentence === 'string' ? sentence : trouble.failed);
}
