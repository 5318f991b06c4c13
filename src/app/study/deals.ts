// A player's results by deal number, a hundred to a page.

import { z } from 'zod';
import { MAX_DEAL } from '../../engine/deal.ts';
import { type RulesChoice, sameRules } from '../../engine/rules.ts';
import { type GameSummary, summarise } from '../../game/view.ts';
import type { DealResult } from '../../ranking/career.ts';
import type { DealState } from '../../render/deal-grid.ts';
import { recentDailies } from '../../store/daily-secrecy.ts';
import { DEALS_A_PAGE, dealResultsKey, pageOfDeal } from '../../store/keys.ts';
import type { Settings } from '../../store/player.ts';
import { knownRules } from '../../store/schemas.ts';
import { type Answer, show } from '../core/answer.ts';
import type { Visitor } from '../core/app.ts';
import { COUNT } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import { type LockedPlayer, withPlayer } from '../services/player-lock.ts';
import { contestsKnownTo } from '../services/spoilers.ts';
import { gamesOnPage } from './history.ts';

export interface DealsPage {
  readonly rules: RulesChoice;
  readonly settings: Settings;
  readonly page: number;
  readonly lastPage: number;
  /** The nearest pages on either side that hold a game. */
  readonly earlier?: number;
  readonly later?: number;
  readonly first: number;
  readonly states: readonly DealState[];
}

const stateOf = (result: DealResult | undefined, isUnfinished: boolean): DealState => {
  if (result?.win) return result.win.practice ? 'practice' : 'won';
  return isUnfinished ? 'unfinished' : result ? 'givenUp' : 'untried';
};

const numberIn = ({ name }: GameSummary): number[] => (name.kind === 'number' ? [name.number] : []);

/** A mark on the grid would give these numbers away. */
async function secretNumbers(locked: LockedPlayer, visitor: Visitor): Promise<Set<number>> {
  const tournaments = (await contestsKnownTo(locked, visitor)).filter(({ kind }) => kind === 'tournament');
  return new Set([
    ...(await recentDailies(locked.app)).map(({ deal }) => deal),
    ...tournaments.flatMap(({ deals }) => deals),
  ]);
}

async function pagesWithResults(
  { store, id }: LockedPlayer,
  rules: RulesChoice,
  secret: Set<number>,
): Promise<number[]> {
  const prefix = dealResultsKey(id, rules, 0).key.slice(0, -1);
  const pages = new Set<number>();
  for await (const keys of store.keys(prefix)) for (const key of keys) pages.add(Number(key.slice(prefix.length)));
  for (const page of [...secret].map(pageOfDeal).filter((held) => pages.has(held))) {
    const results = await store.readOrDefault(dealResultsKey(id, rules, page));
    if (Object.keys(results).every((deal) => secret.has(Number(deal)))) pages.delete(page);
  }
  return [...pages];
}

const ASKED = z.object({ rules: knownRules, page: COUNT.optional() }).optional();

/** Unsaid, the rules and the page are those of the latest numbered game that the player finished. */
export const viewDeals = useCase([ASKED], (app, visitor, asked?: z.infer<typeof ASKED>) =>
  withPlayer(app, visitor, async (locked): Promise<Answer<DealsPage>> => {
    const { settings, unfinished } = locked.player;
    const recent = asked?.page === undefined ? await gamesOnPage(locked, 0) : [];
    const latest = recent.find((game) => numberIn(game).length > 0 && (!asked || sameRules(game.rules, asked.rules)));
    const rules = asked?.rules ?? latest?.rules ?? settings.rules;
    const started = unfinished
      .filter((game) => sameRules(game.rules, rules))
      .flatMap((game) => numberIn(summarise(game, app.now())));
    const secret = await secretNumbers(locked, visitor);
    const held = [...(await pagesWithResults(locked, rules, secret)), ...started.map(pageOfDeal)].sort((a, b) => a - b);

    const lastPage = pageOfDeal(MAX_DEAL);
    const page = Math.min(asked?.page ?? (latest && numberIn(latest).map(pageOfDeal)[0]) ?? held[0] ?? 0, lastPage);
    const results = await locked.store.read(dealResultsKey(visitor.id, rules, page));
    const first = page * DEALS_A_PAGE + 1;
    const numbers = Array.from({ length: Math.min(DEALS_A_PAGE, MAX_DEAL - first + 1) }, (_, offset) => first + offset);
    const states = numbers.map((deal) => stateOf(secret.has(deal) ? undefined : results[deal], started.includes(deal)));
    const [earlier, later] = [held.findLast((other) => other < page), held.find((other) => other > page)];
    return show({ rules, settings, page, lastPage, earlier, later, first, states });
  }),
);
