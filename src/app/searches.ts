import type { Input, Output, TaskName } from '../workers/pool.ts';
import type { App, Visitor } from './app.ts';

/** A player has one task in the pool at a time, so that nobody's queue up in front of everyone else's. */
export function search<Name extends TaskName>(
  app: App,
  visitor: Visitor,
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  return app.inTurn(visitor.id, () => app.workers.run(name, input));
}
