import { type RulesChoice, rulesFor } from '../engine/rules.ts';
import { type Career, NEW_CAREER } from '../game/career.ts';
import { DEFAULT_LOOK, type Look } from '../render/look.ts';

export interface Settings extends Look {
  readonly rules: RulesChoice;
  readonly autoPlay: boolean;
  readonly textTable: boolean;
  readonly private: boolean;
  readonly coach: boolean;
}

/** All that a move can change is in this one record, because one key is all that can be written atomically. */
export interface Player extends Career {
  readonly settings: Settings;
  /** They asked to be forgotten, and that is not finished yet. */
  readonly forgetting?: boolean;
}

export const NEW_PLAYER: Player = {
  ...NEW_CAREER,
  settings: {
    ...DEFAULT_LOOK,
    rules: { variant: 'freecell', cells: rulesFor('freecell').cells },
    autoPlay: true,
    textTable: false,
    private: false,
    coach: false,
  },
};
