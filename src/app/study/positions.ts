// Positions that a player brings from elsewhere.

import { z } from 'zod';
import { countedLength } from '../../engine/finish.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { refuse } from '../../engine/result.ts';
import type { RulesChoice } from '../../engine/rules.ts';
import { type GameSetup, setupAt, startOf } from '../../game/move-log.ts';
import { type BoardWords, parseBoard } from '../../notation/board-text.ts';
import type { Settings } from '../../store/player.ts';
import { someRules } from '../../store/schemas.ts';
import { WorkersBusy } from '../../workers/pool.ts';
import { type Answer, show } from '../core/answer.ts';
import { type App, type Visitor, work } from '../core/app.ts';
import { POSITION } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import { withPlayer } from '../services/player-lock.ts';
import { giveHelp } from '../services/spoilers.ts';

export interface Verdict {
  readonly position: Position;
  readonly setup: GameSetup;
  readonly settings: Settings;
  readonly verdict: { readonly kind: 'winnable'; readonly moves: number } | { readonly kind: 'lost' | 'unknown' };
  /** It is from a game of the player's, or a challenge that they may yet play, which is now practice. */
  readonly marked: boolean;
}

async function judge(app: App, visitor: Visitor, setup: GameSetup): Promise<Answer<Verdict>> {
  const position = startOf(setup);
  if (isWon(position)) return refuse({ kind: 'alreadyWon' });
  const allowed = app.limits.take('search', visitor.id);
  if (!allowed.ok) return allowed;

  const { help, settings } = await withPlayer(app, visitor, async (locked) => ({
    help: await giveHelp(locked, visitor, 'study', setup),
    settings: locked.player.settings,
  }));
  if (!help.ok) return refuse(help.refusal.kind === 'needsConfirmation' ? { ...help.refusal, setup } : help.refusal);

  const { autoPlay } = settings;
  const search = { moveLog: { ...setup, autoPlay, moves: [] }, short: true };
  const quick = await work(app, visitor, 'outlook', search);
  const searchOn = () =>
    work(app, visitor, 'longOutlook', search).catch((error) =>
      error instanceof WorkersBusy ? quick : Promise.reject(error),
    );
  const outlook = quick.kind === 'unknown' ? await searchOn() : quick;
  const verdict: Verdict['verdict'] =
    outlook.kind === 'winnable'
      ? { kind: 'winnable', moves: countedLength(position, outlook.line, autoPlay) }
      : { kind: outlook.kind === 'unknown' ? 'unknown' : 'lost' };
  return show({ position, setup, settings, verdict, marked: help.value.games.length + help.value.later.length > 0 });
}

/** For a position that has been read already. */
export const judgeSetup = useCase([POSITION], judge);

export const judgePosition = useCase(
  [z.object({ text: z.string(), rules: someRules })],
  async (app, visitor, board: { text: string; rules?: Partial<RulesChoice>; words?: BoardWords }) => {
    const parsed = parseBoard(board.text, board.rules, board.words);
    return parsed.ok ? judge(app, visitor, setupAt(parsed.value)) : refuse({ kind: 'badBoard', why: parsed.refusal });
  },
);
