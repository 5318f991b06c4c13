import type { Card } from '../engine/cards.ts';

/**
 * What a card lies on: another card, `FLOOR` (the base of a column), `CELL` or `HOME`. The supports of the 52 cards are the whole position,
 * and they are the same whichever cell or column holds what.
 */
export type Support = number;

// V8 looks up an import at every use, but compiles a module's own constants in. So the hot modules copy these.
export const CARDS = 52;
// 52 to 55 stay unused: they are what comes due after a king.
export const FLOOR = 56;
export const CELL = 57;
export const HOME = 58;
/** What lies on an uncovered card. */
export const NOTHING = 63;

/** A move as the solver sees it: a card, with the run on top of it, gets a new support. */
export type Step = number;
export const STEP_BITS = 12;

export const stepOf = (card: Card, support: Support): Step => (card << 6) | support;
export const stepCard = (step: Step): Card => (step >> 6) & 63;
export const stepSupport = (step: Step): Support => step & 63;

/** More than any position offers. */
export const MAX_STEPS = 256;
