// Puzzles, which are opened in Discord and played at the live table.
import { customId } from '../../src/discord/custom-id.ts';
import { solutionOf } from '../../src/engine/puzzle.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { ShortestWins } from '../../src/solver/shortest.ts';
import { positionIn, predict } from '../../src/web/page/prediction.ts';
import { openPage } from './page.ts';
import { tableIdIn } from './reading.ts';

let search;

function shortestWin(start) {
  search ??= new ShortestWins(start.rules);
  search.start(start, 200_000);
  const length = search.length(6);
  const wins = length && search.graph(length);
  return wins && !search.gaveUp ? formatLine(start, solutionOf({ start, wins }), true) : [];
}

/** Solves the one at their level or the day's. Sometimes they ask to be shown first, which is a miss. */
export async function solvePuzzle(player) {
  const { town, random, puzzles } = player;
  let message = (await player.ask((person) => person.command('freecell puzzle')))?.message;
  const isDaily = random() < 0.3;
  if (message && isDaily)
    message = (await player.ask((person) => person.send(message, customId('dailyPuzzle', {}))))?.message;
  const id = message?.text.includes('Win in') && tableIdIn(message);
  if (!id) return;
  if (!isDaily) puzzles.opened.add(id.game);
  if (random() < 0.2) {
    puzzles.shown.add(id.game);
    await player.ask((person) => person.send(message, customId('showSolution', id)));
  }

  const page = await openPage(player, message, id);
  const game = page?.table.game;
  if (game?.id === id.game && game.status === 'playing') {
    const requests = [];
    for (const word of shortestWin(positionIn(predict(game, [])))) {
      requests.push(page.request({ kind: 'move', word }, predict(game, requests)));
    }
    if (await page.exchange(requests)) for (const what of ['actions', 'liveActions']) town.count(what, requests.length);
    const isSolved = page.table.game?.id === id.game && page.table.game.status === 'won';
    if (isSolved) town.count('puzzlesSolved');
    if (isSolved && !isDaily && !puzzles.shown.has(id.game)) puzzles.solved.add(id.game);
  }
  page?.close();
}
