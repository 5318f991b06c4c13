import { startDailyPuzzle, startEndingPuzzle, startPuzzle } from '../../app/study/puzzles.ts';
import type { MessageReply, Presses, Request } from '../reply.ts';
import { actOnTable, tableReply, type Where } from './table.ts';

export const puzzleReply = async (request: Request, where: Where): Promise<MessageReply> =>
  tableReply(request, await startPuzzle(request.app, request.visitor), where);

export const puzzlePresses = {
  nextPuzzle: (request) => puzzleReply(request, 'here'),
  dailyPuzzle: async (request) => tableReply(request, await startDailyPuzzle(request.app, request.visitor), 'private'),
  endingPuzzle: async (request, { game }) =>
    tableReply(request, await startEndingPuzzle(request.app, request.visitor, game), 'private'),
  showSolution: (request, id) => actOnTable(request, id, { kind: 'showSolution' }),
} satisfies Partial<Presses>;
