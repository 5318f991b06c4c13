import { DAILY_RULES } from '../../contests/contest.ts';
import { MAX_DEAL } from '../../engine/deal.ts';
import { ok, type Result, refuse } from '../../engine/result.ts';
import { type Difficulty, type RulesChoice, VARIANT_RULES } from '../../engine/rules.ts';
import { dailyKey } from '../../store/keys.ts';
import type { Refusal } from '../core/answer.ts';
import { type App, type Visitor, work } from '../core/app.ts';
import { readPlayer } from './player-lock.ts';
// Choosing the rules of a game, and a deal that can be won under them.

/** Fills in what a player left unsaid from their own defaults. */
export async function chooseRules(
  app: App,
  visitor: Visitor,
  asked: Partial<RulesChoice> = {},
): Promise<Result<RulesChoice, Refusal>> {
  const usual = (await readPlayer(app, visitor.id)).settings.rules;
  const variant = asked.variant ?? usual.variant;
  const { cellChoices } = VARIANT_RULES[variant];
  const cells = asked.cells ?? (variant === usual.variant ? usual.cells : cellChoices[0]);
  return cellChoices.includes(cells) ? ok({ variant, cells }) : refuse({ kind: 'noSuchCells', variant, cells });
}

/** A number that is shown should be short enough to pass on. A secret one should be too far to find by trying. */
const HIGHEST = { shown: 9_999_999, secret: MAX_DEAL };

/** Different deals that the solver has won. */
export async function pickDeals(
  app: App,
  visitor: Visitor,
  wanted: { rules: RulesChoice; difficulty?: Difficulty; range: keyof typeof HIGHEST; count?: number },
): Promise<Result<[number, ...number[]], Refusal>> {
  const { rules, difficulty, range, count = 1 } = wanted;
  const allowed = app.limits.take('search', visitor.id);
  if (!allowed.ok) return allowed;
  const deals = new Set<number>();
  while (deals.size < count) {
    const deal = await work(app, visitor, 'pickDeal', { rules, difficulty, highest: HIGHEST[range] });
    if (deal === undefined) return refuse({ kind: 'noDealFound' });
    deals.add(deal);
  }
  return ok([...deals] as [number, ...number[]]);
}

/** A day's deal is drawn on first request. Where two requests draw at once, the first to be saved stands. */
export async function dailyNumber(app: App, visitor: Visitor, day: number): Promise<Result<number, Refusal>> {
  const record = dailyKey(day);
  const saved = await app.store.read(record);
  if (saved) return ok(saved.deal);
  const picked = await pickDeals(app, visitor, { rules: DAILY_RULES, range: 'secret' });
  if (!picked.ok) return picked;
  return app.store.lock(record, async (store) => {
    const first = await store.read(record);
    if (!first) await store.write(record, { deal: picked.value[0] });
    return ok(first?.deal ?? picked.value[0]);
  });
}
