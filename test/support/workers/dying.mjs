import runTask from '../../../dist/src/workers/tasks.js';

const done = {};

/** Each thread dies in the middle of its second task of any one kind. */
export default function runOrDie(task) {
  if (done[task.name]) process.exit(1);
  done[task.name] = true;
  return runTask(task);
}
