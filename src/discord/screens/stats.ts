import { readPlayer } from '../../app/players.ts';
import { chooseRules, readSettings } from '../../app/settings.ts';
import { type RulesChoice, sameRules } from '../../engine/rules.ts';
import { totalsFor } from '../../game/career.ts';
import { liveDays } from '../../game/streak.ts';
import type { Person } from '../../game/win.ts';
import { drawScoreChart } from '../../render/chart.ts';
import { picture, screen, small, text } from '../parts.ts';
import { plain } from '../plain-text.ts';
import { refuse } from '../refusals.ts';
import type { MessageReply, Request } from '../reply.ts';
import { counted, duration, joined, rulesName } from '../words.ts';
import { showsPictures } from './scene.ts';

/** With no game asked for, it is the one that the player last finished. */
export async function statsReply(request: Request, who: Person, asked: Partial<RulesChoice>): Promise<MessageReply> {
  const { app, visitor } = request;
  const player = await readPlayer(app, who.id);
  const settings = await readSettings(app, visitor);
  const lastPlayed = !asked.variant && !asked.cells ? player.totals[0]?.rules : undefined;
  const rules = lastPlayed ?? (await chooseRules(app, visitor, asked));
  if ('kind' in rules) return refuse(rules);

  const { played, won, winStreak, longestWinStreak, records, recentScores } = totalsFor(player, rules);
  const scores = `Recent winning scores, oldest first: ${recentScores.join(', ')}`;
  const others = player.totals
    .filter((totals) => !sameRules(totals.rules, rules))
    .map((totals) => small(`${rulesName(totals.rules)}: won ${totals.won} of ${totals.played}`));
  return {
    kind: 'public',
    screen: screen(
      text(
        `### ${plain(who.name)}: ${rulesName(rules)}`,
        played > 0
          ? joined(`Played **${played}**`, `Won **${won}**`, `Win rate **${Math.round((100 * won) / played)}%**`)
          : 'No finished games yet. `/freecell play` starts one.',
        played > 0 && `Wins in a row **${winStreak}** · Longest **${longestWinStreak}**`,
        `Daily streak **${liveDays(player.streaks[0], app.now())}** · Longest **${player.longestStreak}**`,
        records && `Best score **${records.score}**`,
        records && `Fewest moves **${records.moves}** · Best time **${duration(records.seconds)}**`,
        player.unfinished.length > 0 &&
          small(`${counted(player.unfinished.length, 'game')} in progress, not counted yet`),
        ...others,
      ),
      records &&
        (showsPictures(request, settings)
          ? picture(drawScoreChart(recentScores, settings.theme), scores)
          : text(scores)),
    ),
  };
}
