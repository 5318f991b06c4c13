import { type Card, isRed, rankOf, suitOf } from './cards.ts';

export const VARIANTS = ['freecell', 'bakers', 'eightoff', 'seahaven'] as const;
export type Variant = (typeof VARIANTS)[number];

export interface VariantRules {
  readonly title: string;
  readonly columns: number;
  /** The usual count comes first. */
  readonly cellChoices: readonly [number, ...number[]];
  /** The cells that receive the last cards of the deal. */
  readonly dealtCells: readonly number[];
  readonly build: 'alternateColours' | 'sameSuit';
  readonly emptyColumn: 'anyCard' | 'kingsOnly';
}

export const VARIANT_RULES: Readonly<Record<Variant, VariantRules>> = {
  freecell: {
    title: 'FreeCell',
    columns: 8,
    cellChoices: [4, 3, 2],
    dealtCells: [],
    build: 'alternateColours',
    emptyColumn: 'anyCard',
  },
  bakers: {
    title: "Baker's Game",
    columns: 8,
    cellChoices: [4, 3, 2],
    dealtCells: [],
    build: 'sameSuit',
    emptyColumn: 'anyCard',
  },
  eightoff: {
    title: 'Eight Off',
    columns: 8,
    cellChoices: [8],
    dealtCells: [0, 2, 4, 6],
    build: 'sameSuit',
    emptyColumn: 'kingsOnly',
  },
  seahaven: {
    title: 'Seahaven Towers',
    columns: 10,
    cellChoices: [4],
    dealtCells: [1, 2],
    build: 'sameSuit',
    emptyColumn: 'kingsOnly',
  },
};

/** What a player picks, and all that needs storing to get the rules back. */
export interface RulesChoice {
  readonly variant: Variant;
  readonly cells: number;
}

export type Rules = VariantRules & RulesChoice;

export function rulesFor(variant: Variant, cells = VARIANT_RULES[variant].cellChoices[0]): Rules {
  return { ...VARIANT_RULES[variant], variant, cells };
}

export const ALL_RULES: readonly Rules[] = VARIANTS.flatMap((variant) =>
  VARIANT_RULES[variant].cellChoices.map((cells) => rulesFor(variant, cells)),
);

export const sameRules = (a: RulesChoice, b: RulesChoice): boolean => a.variant === b.variant && a.cells === b.cells;

export function suitsMatch(rules: Rules, card: Card, onto: Card): boolean {
  return rules.build === 'sameSuit' ? suitOf(card) === suitOf(onto) : isRed(card) !== isRed(onto);
}

export function fits(rules: Rules, card: Card, onto: Card): boolean {
  return rankOf(card) + 1 === rankOf(onto) && suitsMatch(rules, card, onto);
}

/** `emptyColumns` leaves out the destination. Columns kept for kings cannot hold a run in passing. */
export function longestRun(rules: Rules, freeCells: number, emptyColumns: number): number {
  return (freeCells + 1) * (rules.emptyColumn === 'anyCard' ? 2 ** emptyColumns : 1);
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
