export const THEMES = ['dark', 'light'] as const;
export type Theme = (typeof THEMES)[number];

export const LAYOUTS = ['landscape', 'portrait'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const DECKS = ['classic', 'fourColour'] as const;
export type Deck = (typeof DECKS)[number];

/** How a player likes the table drawn. */
export interface Look {
  theme: Theme;
  layout: Layout;
  deck: Deck;
}

export const DEFAULT_LOOK: Look = { theme: 'dark', layout: 'landscape', deck: 'classic' };
