// The checks that every use case makes for itself, whichever front end calls it.

import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import type { Answer } from './answer.ts';
import type { App, Visitor } from './app.ts';
import { updateName } from './names.ts';

type Run<Args extends unknown[], View> = (app: App, visitor: Visitor, ...args: Args) => Promise<Answer<View>>;

/** Refuses a visitor who is going too fast, or arguments that do not fit `inputs`, and keeps the visitor's name current. */
export function useCase<Args extends unknown[], View>(
  inputs: readonly z.ZodType[],
  run: Run<Args, View>,
): Run<Args, View> {
  return async (app, visitor, ...args) => {
    const allowed = app.limits.take('press', visitor.id);
    if (!allowed.ok) return allowed;
    for (const [index, input] of inputs.entries()) {
      const { error } = input.safeParse(args[index]);
      if (error) return refuse({ kind: 'invalidInput', problem: z.prettifyError(error) });
    }
    await updateName(app, visitor);
    return run(app, visitor, ...args);
  };
}

/** A server can open its commands to anyone in its own settings, so Discord's check is not enough. */
export const moderatorUseCase = <Args extends unknown[], View>(inputs: readonly z.ZodType[], run: Run<Args, View>) =>
  useCase<Args, View>(inputs, async (app, visitor, ...args) =>
    visitor.server && visitor.moderates ? run(app, visitor, ...args) : refuse({ kind: 'notModerator' }),
  );
