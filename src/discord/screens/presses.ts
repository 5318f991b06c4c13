import type { Presses } from '../reply.ts';
import { adminPresses } from './admin.ts';
import { calendarPresses } from './calendar.ts';
import { cardPresses } from './cards.ts';
import { dailyPresses } from './daily.ts';
import { dealsPresses } from './deals.ts';
import { gamesPresses, retiredReply } from './games.ts';
import { helpPresses } from './help.ts';
import { historyPresses } from './history.ts';
import { leaderboardPresses } from './leaderboard.ts';
import { livePresses } from './live.ts';
import { morePresses } from './more.ts';
import { puzzlePresses } from './puzzle-presses.ts';
import { replayPresses } from './replay.ts';
import { reviewPresses } from './review.ts';
import { settingsPresses } from './settings.ts';
import { tablePresses } from './table.ts';
import { typingPresses } from './typing.ts';

export const PRESSES: Presses = {
  idle: retiredReply,
  ...tablePresses,
  ...morePresses,
  ...livePresses,
  ...typingPresses,
  ...gamesPresses,
  ...historyPresses,
  ...reviewPresses,
  ...replayPresses,
  ...dailyPresses,
  ...calendarPresses,
  ...dealsPresses,
  ...cardPresses,
  ...leaderboardPresses,
  ...adminPresses,
  ...settingsPresses,
  ...puzzlePresses,
  ...helpPresses,
};
