import { UNKNOWN } from '../refusals.ts';
import type { Presses } from '../reply.ts';
import { challengePresses } from './challenge.ts';
import { dailyPresses } from './daily.ts';
import { forgetPresses } from './forget.ts';
import { gamesPresses } from './games.ts';
import { helpPresses } from './help.ts';
import { leaderboardPresses } from './leaderboard.ts';
import { morePresses } from './more.ts';
import { replayPresses } from './replay.ts';
import { resultPresses } from './result.ts';
import { settingsPresses } from './settings.ts';
import { tablePresses } from './table.ts';
import { typingPresses } from './typing.ts';

export const PRESSES: Presses = {
  idle: () => UNKNOWN,
  ...tablePresses,
  ...typingPresses,
  ...morePresses,
  ...gamesPresses,
  ...resultPresses,
  ...replayPresses,
  ...dailyPresses,
  ...challengePresses,
  ...leaderboardPresses,
  ...settingsPresses,
  ...helpPresses,
  ...forgetPresses,
};
