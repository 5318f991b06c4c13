import type { Variant } from '../engine/rules.ts';
import type { LineRefusal } from '../game/line.ts';
import type { TooFast } from './rate-limits.ts';

/** Why something was not done, where there is no table to say it on. */
export type Refusal =
  | LineRefusal
  | TooFast
  | { kind: 'noSuchCells'; variant: Variant; cells: number }
  | {
      kind:
        | 'noGame'
        | 'gameGone'
        | 'stillPlaying'
        | 'noDealFound'
        | 'dailyOver'
        | 'noSuchChallenge'
        | 'ownOpponent'
        | 'notYourDuel'
        | 'rematchPosted'
        | 'justShared'
        | 'noSolverWin';
    };
