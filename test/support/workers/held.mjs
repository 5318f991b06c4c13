import { once } from 'node:events';
import runTask from '../../../dist/src/workers/tasks.js';

/**
 * A solver whose quick search cannot decide deal 1. Long searches and reviews say their name on a channel, and keep
 * their thread until they hear "go" or "die".
 */
export default async function runWhenTold({ name, input }) {
  if (name === 'outlook' && input.moveLog.start.number === 1) return { kind: 'unknown' };
  if (name === 'longOutlook' || name === 'review') {
    const channel = new BroadcastChannel('held');
    channel.postMessage({ started: name });
    let order;
    while (!order)
      [
        {
          data: { order },
        },
      ] = await once(channel, 'message');
    channel.close();
    if (order === 'die') process.exit(1);
  }
  return runTask({ name, input });
}
