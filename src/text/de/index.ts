import { accountText } from './account.ts';
import { adminText } from './admin.ts';
import { commandsText } from './commands.ts';
import { contestsText } from './contests.ts';
import { formats } from './counts.ts';
import { gameText } from './game.ts';
import { helpText } from './help.ts';
import { learningText } from './learning.ts';
import { liveText } from './live.ts';
import { puzzlesText } from './puzzles.ts';
import { refusalsText } from './refusals.ts';
import { reviewText } from './review.ts';
import { studyText } from './study.ts';
import { tableText } from './table.ts';
import { typingText } from './typing.ts';

export const german = {
  tag: 'de',
  name: 'Deutsch',
  locales: ['de'],
  formats,
  ...gameText,
  ...tableText,
  ...typingText,
  ...studyText,
  ...reviewText,
  ...contestsText,
  ...adminText,
  ...accountText,
  ...refusalsText,
  ...helpText,
  ...commandsText,
  ...learningText,
  ...puzzlesText,
  ...liveText,
};
