import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { everyScreen } from './every-screen.ts';
import { madeUpLanguage } from './made-up.ts';

test('in a made-up language, the only Latin letters in a picture name a rank or a place', async () => {
  const lettered = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText');
  const { t } = madeUpLanguage();
  const { messages } = await everyScreen([t]);
  for (const { draw } of messages) draw({ t, takesFiles: true, takesNames: true });

  const letters = new Set(lettered.mock.calls.flatMap(([text]) => text.match(/[a-z]+/gi) ?? []));
  expect([...letters].sort().join(' ')).toBe('A J K Q a b c d e f g h i');
});
