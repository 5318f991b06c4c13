import type { Card } from '../engine/cards.ts';

/**
 * What a card lies on: another card, `FLOOR`, `CELL` or `HOME`. The supports of the 52 cards are the whole position,
 * and they are the same whichever cell or column holds what.
 */
export type Support = number;

export const CARDS = 52;
// 52 to 55 stay unused: they are what comes due after a king.
export const FLOOR = 56;
export const CELL = 57;
export const HOME = 58;
/** What lies on an uncovered card, or in an empty pile. */
export const NOTHING = 63;

/** A move as the solver sees it, in 12 bits: a card, with the run on top of it, gets a new support. */
export type Step = number;

export const stepOf = (card: Card, support: Support): Step => (card << 6) | support;
export const stepCard = (step: Step): Card => step >> 6;
export const stepSupport = (step: Step): Support => step & 63;

/** Writes the steps to try from the board into `list`, and returns how many. */
export type StepLister = (list: Uint16Array) => number;

/** More than any position offers. */
export const MAX_STEPS = 256;
