import runTask from '../../../dist/src/workers/tasks.js';

const NO_RESULT = { review: { kind: 'unknown' }, shortWin: undefined };

/** A solver that deals, but runs out of time on every hint and par. */
export default (task) => (task.name in NO_RESULT ? NO_RESULT[task.name] : runTask(task));
