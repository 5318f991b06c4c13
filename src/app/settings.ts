import { type RulesChoice, VARIANT_RULES } from '../engine/rules.ts';
import type { Settings } from '../store/player.ts';
import type { App, Visitor } from './app.ts';
import { readPlayer, withPlayer } from './players.ts';
import type { Refusal } from './refusal.ts';

export const readSettings = async (app: App, { id }: Visitor): Promise<Settings> =>
  (await readPlayer(app, id)).settings;

export function changeSettings(app: App, { id }: Visitor, changes: Partial<Settings>): Promise<Settings> {
  return withPlayer(app, id, async ({ player, save }) => {
    const settings = { ...player.settings, ...changes };
    await save({ ...player, settings });
    return settings;
  });
}

/** Fills in what a player left unsaid from their own defaults. */
export async function chooseRules(
  app: App,
  visitor: Visitor,
  asked: Partial<RulesChoice>,
): Promise<RulesChoice | Refusal> {
  const { rules: usual } = await readSettings(app, visitor);
  const variant = asked.variant ?? usual.variant;
  const { cellChoices } = VARIANT_RULES[variant];
  const cells = asked.cells ?? (variant === usual.variant ? usual.cells : cellChoices[0]);
  return cellChoices.includes(cells) ? { variant, cells } : { kind: 'noSuchCells', variant, cells };
}
