/**
 * All that the solver knows of a game's rules. What the engine can answer is tabulated from the engine. The rest is
 * stated for every value of every rule, so that a new value, or a new rule, does not compile until it is dealt with.
 */
import { cardOf, KING } from '../engine/cards.ts';
import { fits, longestRun, type Rules } from '../engine/rules.ts';
import { CARDS, NOTHING, stepOf } from './step.ts';
import type { WEIGHTS } from './weights.ts';

/** Games that play alike share their weights. */
export type Family = keyof typeof WEIGHTS;

/** How many ranks a card going home may be ahead of the cards due in the other colour, and in its own. */
export interface Leads {
  readonly otherColour: number;
  readonly ownColour: number;
}

interface Build {
  /** Within these leads no win needs the card in play: whatever could be put on it can go home instead. */
  readonly safe: Leads;
  /** Auto-play ignores the other suit of the card's colour, which matters with take-backs. It always sends a two. */
  readonly autoPlayed: Leads;
  /** How many cards a greedy step may park to get at a card to build on. With a choice of two, deep digging seldom pays. */
  readonly deepestDig: number;
  /** How many of the first greedy searches do no such digging at all. */
  readonly shallowSearches: number;
}

const ANY_LEAD: Leads = { otherColour: KING, ownColour: KING };

const BUILDS: Record<Rules['build'], Build> = {
  alternateColours: {
    safe: { otherColour: 1, ownColour: 2 },
    autoPlayed: { otherColour: 0, ownColour: KING },
    deepestDig: 1,
    shallowSearches: 3,
  },
  sameSuit: { safe: ANY_LEAD, autoPlayed: ANY_LEAD, deepestDig: KING, shallowSearches: 0 },
};

interface Floor {
  /** The lowest card that may start a column. */
  readonly lowestOnFloor: number;
  /** 1 if an empty column can hold any card in passing. */
  readonly canParkInColumn: 0 | 1;
  readonly families: Record<Rules['build'], Family>;
}

const FLOORS: Record<Rules['emptyColumn'], Floor> = {
  anyCard: {
    lowestOnFloor: 0,
    canParkInColumn: 1,
    families: { alternateColours: 'alternateColours', sameSuit: 'sameSuit' },
  },
  kingsOnly: {
    lowestOnFloor: cardOf(KING, 0),
    canParkInColumn: 0,
    families: { alternateColours: 'kingsOnly', sameSuit: 'kingsOnly' },
  },
};

export interface RuleTables extends Build, Omit<Floor, 'families'> {
  readonly family: Family;
  readonly columns: number;
  readonly cells: number;
  /** By step: 1 if the card fits on the support. */
  readonly fitting: Uint8Array;
  /** At 2 × card and the next: the cards that fit on it, and those that it fits on. `NOTHING` fills the gaps. */
  readonly children: Uint8Array;
  readonly parents: Uint8Array;
  /**
   * By card: a bit that it shares with the cards that fit where it does, and the bit of those that fit on it. Past 32
   * kinds the bits repeat, so these serve only for guesses.
   */
  readonly kind: Int32Array;
  readonly childKind: Int32Array;
  /** By empty columns × 16 + free cells: the longest run that can move onto a card. */
  readonly runLimits: Uint8Array;
}

export function ruleTables(rules: Rules): RuleTables {
  // The first four fields make no difference once the cards are dealt.
  const { title, variant, cellChoices, dealtCells, columns, cells, build, emptyColumn, ...unhandled } = rules;
  unhandled satisfies Record<string, never>;

  const fitting = new Uint8Array(64 * 64);
  const children = new Uint8Array(2 * 64).fill(NOTHING);
  const parents = new Uint8Array(2 * 64).fill(NOTHING);
  for (let card = 0; card < CARDS; card++) {
    for (let onto = 0; onto < CARDS; onto++) {
      if (!fits(rules, card, onto)) continue;
      fitting[stepOf(card, onto)] = 1;
      children[children.indexOf(NOTHING, 2 * onto)] = card;
      parents[parents.indexOf(NOTHING, 2 * card)] = onto;
    }
  }
  const firstParents = [...new Set(parents.filter((_, at) => at % 2 === 0))];
  const kind = new Int32Array(64).map((_, card) =>
    parents[2 * card] === NOTHING ? 0 : 1 << firstParents.indexOf(parents[2 * card]!),
  );
  const childKind = kind.map((_, card) => kind[children[2 * card]!]!);
  const runLimits = new Uint8Array(256).map((_, at) => Math.min(KING, longestRun(rules, at & 15, at >> 4)));
  const { safe, autoPlayed, deepestDig, shallowSearches } = BUILDS[build];
  const { lowestOnFloor, canParkInColumn, families } = FLOORS[emptyColumn];
  const family = families[build];
  return {
    family,
    columns,
    cells,
    safe,
    autoPlayed,
    deepestDig,
    shallowSearches,
    lowestOnFloor,
    canParkInColumn,
    fitting,
    children,
    parents,
    kind,
    childKind,
    runLimits,
  };
}
