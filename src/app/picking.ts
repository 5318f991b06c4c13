import { MAX_DEAL } from '../engine/deal.ts';
import type { RulesChoice } from '../engine/rules.ts';
import { DAILY_RULES } from '../game/contest.ts';
import type { Difficulty } from '../solver/difficulty.ts';
import { dailySlot } from '../store/slots.ts';
import type { App, Visitor } from './app.ts';
import type { Refusal } from './refusal.ts';
import { search } from './searches.ts';

/** A number that is shown should be short enough to pass on. A secret one should be too far to find by trying. */
const HIGHEST = { shown: 9_999_999, secret: MAX_DEAL };

/** A deal that the solver has won. */
export async function pickNumber(
  app: App,
  visitor: Visitor,
  wanted: { rules: RulesChoice; difficulty?: Difficulty },
  range: keyof typeof HIGHEST,
): Promise<number | Refusal> {
  const tooFast = app.limits.take('search', visitor.id);
  return (
    tooFast ??
    (await search(app, visitor, 'pickDeal', { ...wanted, highest: HIGHEST[range] })) ?? { kind: 'noDealFound' }
  );
}

/** A day's deal is drawn on first request. Where two requests draw at once, the first to be saved stands. */
export async function dailyNumber(app: App, visitor: Visitor, day: number): Promise<number | Refusal> {
  const stored = await app.store.read(dailySlot(day));
  if (stored) return stored.deal;
  const deal = await pickNumber(app, visitor, { rules: DAILY_RULES }, 'secret');
  if (typeof deal !== 'number') return deal;
  const { after } = await app.store.update(dailySlot(day), (first) => first ?? { deal });
  return after?.deal ?? deal;
}
