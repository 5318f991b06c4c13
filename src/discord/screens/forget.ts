import { forget } from '../../app/players.ts';
import { customId } from '../custom-id.ts';
import { button, notice, row, screen, text } from '../parts.ts';
import type { Presses } from '../reply.ts';

export const FORGET_QUESTION = notice(
  'Delete everything that I have stored about you? That is your games, settings, stats and streaks, and your scores on every server. It cannot be undone.',
  row(
    button('Delete everything', customId('forget', { confirmed: true }), 'red'),
    button('Keep it', customId('forget', { confirmed: false })),
  ),
);

export const forgetPresses = {
  async forget({ app, visitor }, { confirmed }) {
    if (confirmed) await forget(app, visitor.id);
    const words = confirmed
      ? 'Done. I have nothing stored about you. Messages already posted in Discord stay until someone deletes them.'
      : 'Nothing was deleted.';
    return { kind: 'update', screen: screen(text(words)) };
  },
} satisfies Partial<Presses>;
