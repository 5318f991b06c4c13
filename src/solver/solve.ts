import { rankOf } from '../engine/cards.ts';
import { legalMoves, type Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import { cardsHome, emptyColumns, freeCells, isWon, type Position, positionKey } from '../engine/position.ts';

export type Verdict = { kind: 'winnable'; line: Move[] } | { kind: 'lost' } | { kind: 'unknown' };

export interface Search {
  autoPlay: boolean;
  shouldStop?: () => boolean;
  budget?: number;
}

interface Node {
  position: Position;
  line: Move[];
}

function cost(position: Position): number {
  const blockers = position.columns.flatMap((cards) =>
    cards.filter((card, depth) => cards.slice(0, depth).some((below) => rankOf(below) < rankOf(card))),
  );
  return 2 * (52 - cardsHome(position)) + 2 * blockers.length + 20 - freeCells(position) - emptyColumns(position);
}

export function solve(start: Position, { autoPlay, shouldStop, budget = 100_000 }: Search): Verdict {
  const seen = new Set([positionKey(start)]);
  const open: Node[][] = [[{ position: start, line: [] }]];
  while (seen.size < budget && !shouldStop?.()) {
    const node = open.find((nodes) => nodes?.length)?.pop();
    if (!node) return { kind: 'lost' };
    if (isWon(node.position)) return { kind: 'winnable', line: node.line };
    for (const move of legalMoves(node.position)) {
      const position = play(node.position, move, autoPlay).after;
      if (seen.size === seen.add(positionKey(position)).size) continue;
      const priority = cost(position) + (node.line.length >> 1);
      open[priority] ??= [];
      open[priority].push({ position, line: [...node.line, move] });
    }
  }
  return { kind: 'unknown' };
}

export const solveShort = solve;
