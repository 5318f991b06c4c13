import { streakAt } from '../../contests/server.ts';
import { ok, refuse } from '../../engine/result.ts';
import { type RulesChoice, sameRules } from '../../engine/rules.ts';
import { type Totals, totalsFor } from '../../ranking/career.ts';
import type { PuzzleTotals } from '../../ranking/puzzle-level.ts';
import type { Person } from '../../ranking/win.ts';
import { memberKey } from '../../store/keys.ts';
import type { Settings } from '../../store/player.ts';
import { readSanction } from '../../store/sanctions.ts';
import { someRules } from '../../store/schemas.ts';
import { type Answer, show } from '../core/answer.ts';
import { PERSON } from '../core/inputs.ts';
import { useCase } from '../core/use-case.ts';
import { readServer } from '../services/contest-records.ts';
import { chooseRules } from '../services/deal-choice.ts';
import { readPlayer } from '../services/player-lock.ts';
export interface Stats {
  readonly player: Person;
  readonly settings: Settings;
  readonly totals: Omit<Totals, 'records' | 'run'>;
  readonly run: number;
  readonly records?: { readonly score: number; readonly moves: number; readonly seconds: number };
  readonly otherGames: readonly Pick<Totals, 'rules' | 'played' | 'won'>[];
  readonly streak: number;
  readonly longestStreak: number;
  readonly unfinished: number;
  readonly puzzles?: PuzzleTotals;
}

/** With no game asked for, it is the one that the player last finished. Someone else's show only where they have played. */
export const viewStats = useCase(
  [PERSON, someRules],
  async (app, visitor, who: Person, asked: Partial<RulesChoice> = {}): Promise<Answer<Stats>> => {
    const { store } = app;
    const isOwn = who.id === visitor.id;
    if ((await readSanction(store, visitor.venue, who.id)).ban)
      return refuse({ kind: isOwn ? 'banned' : 'notPlayedHere' });
    if (!isOwn && !(await store.hasFlag(memberKey(visitor.venue, who.id).key)))
      return refuse({ kind: 'notPlayedHere' });

    const player = await readPlayer(app, who.id);
    const lastPlayed = !asked.variant && !asked.cells ? player.totals[0]?.rules : undefined;
    const rules = lastPlayed ? ok(lastPlayed) : await chooseRules(app, visitor, asked);
    if (!rules.ok) return rules;
    const { records, run, ...totals } = totalsFor(player, rules.value);
    return show({
      player: { id: who.id, name: who.name },
      settings: (await readPlayer(app, visitor.id)).settings,
      totals,
      run: run?.length ?? 0,
      records: records && { score: records.score, moves: records.moves, seconds: records.seconds },
      otherGames: player.totals
        .filter((other) => !sameRules(other.rules, rules.value))
        .map(({ rules, played, won }) => ({ rules, played, won })),
      streak: streakAt(await readServer(store, visitor.venue), player, app.now()),
      longestStreak: player.longestStreak,
      unfinished: player.unfinished.length,
      puzzles: player.puzzles,
    });
  },
);
