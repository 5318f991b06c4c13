import type { Stats } from '../../app/account/stats.ts';
import { drawScoreChart } from '../../render/chart.ts';
import { duration, joined, rulesName } from '../../text/words.ts';
import { heading, nameOf, picture, screen, small, text } from '../parts.ts';
import type { Reader, Screen } from '../reply.ts';
import { showsPictures } from './scene.ts';
export function statsScreen(reader: Reader, stats: Stats): Screen {
  const { t } = reader;
  const { totals, records, settings, puzzles } = stats;
  const { played, won, practice, recentScores } = totals;
  const scores = t.stats.recent(recentScores.join(', '));
  return screen(
    text(
      heading(joined(nameOf(reader, stats.player), rulesName(t, totals.rules))),
      played > 0 ? t.stats.played(played, won, t.formats.percent(won / played)) : t.stats.none,
      won > 0 && t.stats.wins(won - practice, practice),
      played > 0 && t.stats.inARow(stats.run, totals.longestRun),
      t.stats.streak(stats.streak, stats.longestStreak),
      records && t.stats.bestScore(records.score),
      records && t.stats.records(records.moves, duration(records.seconds)),
      puzzles && t.puzzles.stats(puzzles.level, puzzles.solved, puzzles.tried),
      stats.unfinished > 0 && small(t.stats.unfinished(stats.unfinished)),
      ...stats.otherGames.map((other) => small(t.stats.otherGame(rulesName(t, other.rules), other.won, other.played))),
    ),
    recentScores.length > 0 &&
      (showsPictures(reader, settings) ? picture(drawScoreChart(recentScores, settings.theme), scores) : text(scores)),
  );
}
