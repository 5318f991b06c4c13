import runTask from '../../../dist/src/workers/tasks.js';

let tasks = 0;

/** Each thread dies in the middle of its fourth task. */
export default (task) => (++tasks === 4 ? process.exit(1) : runTask(task));
