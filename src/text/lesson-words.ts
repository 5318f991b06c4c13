// A lesson's sentences, for either front end. `rule` may hold Markdown bold.
import { cardName } from '../engine/cards.ts';
import { LESSON_NAMES, type LessonMistake, type LessonName } from '../game/lessons.ts';
import type { LessonView, MoveView } from '../game/view.ts';
import type { Catalogue } from './catalogue.ts';
import { cardNames } from './words.ts';

/** The card to tap is the last of those that move. */
const cardToTap = ({ cards }: MoveView): string => cardNames(cards.slice(-1));

function promptFor({ lessons: { prompts } }: Catalogue, lesson: LessonName, move: MoveView): string {
  const tapped = cardToTap(move);
  if (move.to.kind === 'home') return prompts.home;
  if (move.to.kind === 'cell') return prompts.cell(tapped);
  if (move.onto === undefined) return prompts.empty(tapped);
  if (lesson === 'column') return prompts.clear(cardName(move.onto));
  return move.count > 1 ? prompts.run(tapped, cardName(move.onto)) : prompts.onto(cardName(move.onto));
}

function mistakeWords({ lessons: { mistakes } }: Catalogue, mistake: LessonMistake): string {
  const card = cardName(mistake.card);
  if (mistake.kind === 'notDueHome') return mistakes.notDueHome(card, cardName(mistake.due));
  return 'onto' in mistake ? mistakes[mistake.kind](card, cardName(mistake.onto)) : mistakes[mistake.kind](card);
}

export interface LessonWords {
  readonly title: string;
  /** The sentence that stays on screen. */
  readonly rule: string;
  /** Why the last move was taken back. */
  readonly mistake?: string;
  /** What to do now, or what to remember once the lesson is done. */
  readonly prompt: string;
}

export function lessonWords(t: Catalogue, { name, move, mistake }: LessonView): LessonWords {
  const { lessons } = t;
  const title = lessons.title(LESSON_NAMES.indexOf(name) + 1, LESSON_NAMES.length, lessons.names[name]);
  const rule = lessons.rules[name];
  if (!move) return { title, rule, prompt: lessons.done[name] };
  if (!mistake) return { title, rule, prompt: promptFor(t, name, move) };
  return { title, rule, mistake: mistakeWords(t, mistake), prompt: lessons.takenBack(cardToTap(move)) };
}
