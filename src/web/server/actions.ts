// From a page's action to the use case that a button would call.
import type { Answer } from '../../app/core/answer.ts';
import type { App, Visitor } from '../../app/core/app.ts';
import type { Table } from '../../app/core/views.ts';
import { hint } from '../../app/play/advice.ts';
import { answerPrompt, resume, start } from '../../app/play/dealing.ts';
import { MAX_UNFINISHED } from '../../app/play/games.ts';
import { perform } from '../../app/play/moves.ts';
import { startLesson } from '../../app/study/lessons.ts';
import { startDailyPuzzle, startPuzzle } from '../../app/study/puzzles.ts';
import { refuse } from '../../engine/result.ts';
import { isFinished } from '../../game/game.ts';
import type { GameView } from '../../game/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { endingWords, giveUpListedWords, questionWords } from '../../text/table-words.ts';
import { type ActionRequest, DEAL_ACTIONS, fingerprint, type PageAction, type Question } from '../protocol.ts';
import { sentences } from './wording.ts';

/** No game has this revision, so an action that names it is stale, unless it has been applied before. */
const OTHER_CARDS = Number.MAX_SAFE_INTEGER;
/** The id of every question but the one about making room, which goes by the game that it would give up. */
const COST = 'cost';

/** What a socket remembers of a table. A whole one keeps every position of its game in memory. */
export type TableSummary = Pick<Table, 'note' | 'next' | 'runAtStake'> & {
  readonly game: Pick<GameView, 'id' | 'revision' | 'status' | 'name' | 'contest' | 'goal' | 'lesson'>;
  readonly fingerprint?: string;
};

export function summariseTable({ game, note, next, runAtStake }: Table): TableSummary {
  const { id, revision, status, name, contest, goal, lesson, position, log } = game;
  return {
    game: { id, revision, status, name, contest, goal, lesson },
    fingerprint: position && log && fingerprint(position, log.moves.length),
    note,
    next,
    runAtStake,
  };
}

export interface Acting {
  readonly app: App;
  readonly visitor: Visitor;
  readonly t: Catalogue;
  /** The player's current game, as the page was last sent it. */
  readonly table?: TableSummary;
}

export const isDeal = ({ kind }: PageAction): boolean => DEAL_ACTIONS.some((deal) => deal === kind);

function run({ app, visitor, table }: Acting, request: ActionRequest): Promise<Answer<Table>> | Answer<Table> {
  const { action, page, sequence, seen } = request;
  const options = { press: `${page}.${sequence}` };
  if (action.kind === 'daily') return start(app, visitor, { kind: 'daily' }, options);
  if (action.kind === 'howToPlay') return startLesson(app, visitor);
  if (action.kind === 'nextPuzzle') return startPuzzle(app, visitor);
  if (action.kind === 'dailyPuzzle') return startDailyPuzzle(app, visitor);
  if (action.kind === 'backToGame') return resume(app, visitor);
  if (!table)
    return action.kind === 'newDeal' ? start(app, visitor, { kind: 'random' }, options) : refuse({ kind: 'noGame' });

  const { game, next } = table;
  const { id } = game;
  const ref = { game: id, revision: seen === table.fingerprint ? game.revision : OTHER_CARDS };
  switch (action.kind) {
    case 'newDeal':
      return start(app, visitor, game.goal ? { kind: 'random' } : { kind: 'another', id }, options);
    case 'nextDeal':
      return start(app, visitor, next?.kind === 'contest' ? next : { kind: 'next', id }, options);
    case 'restart':
      return start(app, visitor, { kind: 'again', id }, { ...options, replacing: isFinished(game) ? undefined : ref });
    case 'nextLesson':
      return startLesson(app, visitor, game.lesson?.next);
    case 'hint':
      return hint(app, visitor, ref);
    case 'move':
    case 'correct':
    case 'undo':
      return perform(app, visitor, action, { ...ref, once: { page, sequence } });
    default:
      return perform(app, visitor, { kind: action.kind }, { ...ref, once: { page, sequence } });
  }
}

/** Giving a game up is always asked about, as it is in Discord. */
function askBeforeEnding({ t, table }: Acting, { kind }: PageAction): Question | undefined {
  if (!table || isFinished(table.game) || (kind !== 'giveUp' && kind !== 'restart')) return undefined;
  const { buttons } = t;
  const text = sentences(...endingWords(t, table, kind));
  const yes = kind === 'giveUp' ? buttons.yesGiveUp : buttons.yesRestart;
  return { id: COST, text, yes, no: buttons.keepPlaying };
}

/** The use case's answer, or a question to put to the player first. */
export async function act(acting: Acting, request: ActionRequest): Promise<Answer<Table> | { question: Question }> {
  const { app, t } = acting;
  const { action, confirmed } = request;
  const question = confirmed ? undefined : askBeforeEnding(acting, action);
  if (question) return { question };

  const visitor = { ...acting.visitor, confirmed: confirmed !== undefined };
  const answer = await run({ ...acting, visitor }, request);
  if (answer.ok) return answer;
  const { refusal } = answer;
  if (refusal.kind === 'needsConfirmation') {
    const text = sentences(questionWords(t, refusal));
    return { question: { id: COST, text, yes: t.questions.yes, no: t.buttons.cancel } };
  }
  if (refusal.kind !== 'noRoom') return answer;

  // The oldest game goes, but a contest's is spared if it can be.
  const spare = refusal.games.findLast(({ name }) => name.kind === 'number') ?? refusal.games.at(-1);
  if (!spare || confirmed === spare.id) return answerPrompt(app, visitor, refusal.prompt, spare?.id);
  const text = sentences(t.live.noRoom(MAX_UNFINISHED), giveUpListedWords(t, spare));
  return { question: { id: spare.id, text, yes: t.buttons.yesGiveUp, no: t.unfinished.keepIt } };
}
