import { cpus } from 'node:os';
import { Argument, program } from 'commander';
import { benchBoards } from './boards.ts';
import { benchFairness } from './fairness.ts';
import { benchHistory } from './history.ts';
import { benchLive } from './live.ts';
import { benchGrowth, benchLoad } from './load.ts';
import { benchOldServer } from './old-server.ts';
import { benchPosts } from './posts.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchRender } from './render.ts';
import { benchReview } from './review.ts';
import { benchSolver } from './solver.ts';
import { benchUpgrade } from './upgrade.ts';

// The renderer comes first, as it times the first picture of the process.
const BENCHES = {
  render: benchRender,
  solver: benchSolver,
  puzzles: benchPuzzles,
  review: benchReview,
  boards: benchBoards,
  history: benchHistory,
  aging: benchOldServer,
  fairness: benchFairness,
  posts: benchPosts,
  load: benchLoad,
  live: benchLive,
  growth: benchGrowth,
  upgrade: benchUpgrade,
};

const asked = program
  .name('npm run bench --')
  .addArgument(new Argument('[parts...]', 'all of them by default').choices(Object.keys(BENCHES)))
  .parse().args;

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const [name, bench] of Object.entries(BENCHES)) {
  if (asked.length === 0 || asked.includes(name)) await bench();
}
