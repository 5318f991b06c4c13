// Buttons on posted messages live for ever, so a format below may be added or removed, but never changed.

import { z } from 'zod';
import { LEADERBOARDS } from '../app/contests/leaderboards.ts';
import { REPLAYED } from '../app/study/replays.ts';
import { MAX_DEAL } from '../engine/deal.ts';
import { VARIANTS } from '../engine/rules.ts';
import { LESSON_NAMES } from '../game/lessons.ts';

const VERSION = '1';
const MAX_LENGTH = 100;

const whole = z
  .string()
  .regex(/^(0|[1-9]\d{0,9})$/)
  .transform(Number);
const flag = z.stringbool({ truthy: ['true'], falsy: ['false'], case: 'sensitive' });
const token = z.string().regex(/^[\w.-]{1,20}$/);
const contest = z.string().regex(/^[\w.-]{1,40}$/);
const user = z.string().regex(/^\d{1,20}$/);
const dealNumber = whole.pipe(z.number().min(1).max(MAX_DEAL));
const variant = z.enum(VARIANTS);

const table = { owner: user, game: token, revision: whole };
const rules = { variant, cells: whole };
const position = { ...rules, cards: z.string().regex(/^[a-zA-Z.-]+$/) };
/** A position in a review: after some moves of the game, and perhaps some of a better line. */
const step = { game: token, made: whole, along: whole.optional() };
/** A page of the history, or the games played in a tournament. */
const list = { page: whole, contest: token.optional() };
/** Two buttons of one message may lead to the same place, and Discord wants their ids to differ. */
const via = token;

/** Each press's fields, in the order in which they are written. */
const FORMATS = {
  idle: { slot: token },

  tap: { ...table, aim: z.string().length(1) },
  move: { ...table, word: token },
  playHint: { ...table, word: token },
  correct: { ...table, word: token },
  menu: table,
  undo: table,
  rewind: { ...table, count: whole },
  redo: table,
  autoFinish: table,
  hint: { ...table, confirmed: flag },
  type: table,
  typed: table,
  playProposed: table,

  panel: { ...table, panel: z.enum(['piles', 'more', 'restart', 'giveUp']) },
  pause: table,
  resume: table,
  restart: table,
  giveUp: table,
  newDeal: table,
  again: table,
  bottom: table,
  /** Anyone may press it, so it names no `owner`. */
  live: { of: user, game: token, inBrowser: flag },

  share: table,
  replays: table,
  watch: { ...table, whose: z.enum(REPLAYED) },
  shareReplay: { game: token, whose: z.enum(REPLAYED) },
  review: table,
  summary: { game: token },
  step: { ...step, via },
  copyBoard: step,
  position: { variant: variant.optional(), cells: whole.optional() },
  verdict: position,
  playFrom: { ...position, private: flag.optional() },
  playStep: step,

  play: {},
  deal: { ...rules, number: dealNumber },
  nextDeal: { ...table, ...rules, number: dealNumber },
  games: {},
  resumeGame: {},
  giveUpGame: {},
  giveUpListed: { game: token },
  room: { prompt: token },
  roomFor: { prompt: token, game: token },
  dismiss: {},
  confirmDeal: { prompt: token },

  history: { page: whole, via },
  reviewListed: list,
  againListed: list,
  deals: { variant: variant.optional(), cells: whole.optional(), page: whole.optional(), via },
  dealsOf: {},
  askDealNumber: rules,
  dealNumber: rules,

  daily: {},
  today: { postedOn: whole },
  watchDay: { day: whole },
  dailyOf: { day: whole },
  postDaily: {},
  calendar: { month: whole.optional() },
  playDay: { month: whole, via },
  remind: { on: flag.optional() },
  challenge: { id: token, enter: flag },
  enter: { id: token },
  rematch: { id: token },
  watchRound: { id: token },
  entries: { id: token },
  result: { id: token },
  allEntries: { id: contest, page: whole.optional() },
  watchEntry: { id: contest, page: whole },
  ranking: {
    viewer: user.optional(),
    kind: z.enum([...LEADERBOARDS, 'deal', 'contest']),
    variant: variant.optional(),
    cells: whole.optional(),
    /** The day, month or deal. */
    at: whole.optional(),
    id: token.optional(),
    page: whole,
  },

  remove: { player: user },
  ban: { player: user },
  liftBan: { player: user },
  stopPosts: {},
  clearRole: {},
  quiet: { quiet: flag },
  cancel: { id: token, confirmed: flag },

  nextPuzzle: {},
  dailyPuzzle: {},
  endingPuzzle: { game: token },
  showSolution: table,

  lesson: { lesson: z.enum(LESSON_NAMES).optional() },
  leaveLessons: {},
  openHelp: {},
  help: { page: whole.optional() },
  openSettings: {},
  setting: { setting: token, value: token },
  defaultRules: {},
  language: {},
  forget: { confirmed: flag },
} satisfies Record<string, z.ZodRawShape>;

export type PressName = keyof typeof FORMATS;
export type Fields<Name extends PressName> = z.output<z.ZodObject<(typeof FORMATS)[Name]>>;
export type Press = { [Name in PressName]: { name: Name; fields: Fields<Name> } }[PressName] & {
  /** Present on a press that confirms an earlier one. It is that one's chosen option, if any. */
  confirmedWith?: string;
};

/** Whose table a press was drawn on, and how it stood. */
export type TableId = Fields<'undo'>;

export const isOnTable = (press: Press): press is Press & { fields: TableId } => 'owner' in press.fields;

const SCHEMAS = new Map<string, z.ZodObject>(Object.entries(FORMATS).map(([name, shape]) => [name, z.object(shape)]));

export function customId<Name extends PressName>(name: Name, fields: Fields<Name>): string {
  const values = Object.keys(FORMATS[name]).map((key) => (fields as Record<string, unknown>)[key] ?? '');
  return [VERSION, name, ...values].join(':');
}

/** A button that makes a press again, with the option that was chosen, now that its player has agreed to its cost. */
export const confirmingId = (id: string, chosen = ''): string => `!${chosen}!${id}`;

export function parseCustomId(whole: string): Press | undefined {
  if (whole.length > MAX_LENGTH) return undefined;
  const [, confirmedWith, id = whole] = /^!([\w.-]*)!(.*)$/.exec(whole) ?? [];
  const [version, name = '', ...values] = id.split(':');
  const schema = SCHEMAS.get(name);
  const keys = Object.keys(schema?.shape ?? {});
  if (version !== VERSION || !schema || values.length !== keys.length) return undefined;
  const { data } = schema.safeParse(Object.fromEntries(keys.map((key, index) => [key, values[index] || undefined])));
  return data && ({ name, fields: data, confirmedWith } as Press);
}
