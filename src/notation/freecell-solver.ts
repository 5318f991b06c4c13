// Turns the output of Freecell Solver, another program, into our notation.
import { cell, column } from '../engine/position.ts';
import { placeName } from './standard.ts';

const SOLVER_BANNER = /(?:-=){11}-/;
const SOLVER_REPORT =
  /This game is solveable\.|Total number of states checked is \d+\.|This scan generated \d+ states\./gi;
const SOLVER_SENTENCE =
  /Move (?:a card|(\d+) cards) from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)/gi;
const SOLVER_MOVE = /\b(10|[1-9a-gk])(10|[1-9a-hk])(?=v|\b)/g;
/** With -sam it draws the board after each move. Its cards are in capitals, and its moves never are. */
const SOLVER_HOME = /\bH-\w+ C-\w+ D-\w+ S-\w+/g;
const SOLVER_BOARD = /\b(?:Foundations|Freecells|Move):|\b(?:10|[2-9ATJQK])[CDHS]\b|(?<!\S)-{2,3}(?!\S)/g;
/** Its tenth column and eighth cell. */
const SOLVER_NAMES: Readonly<Record<string, string>> = { 10: placeName(column(9)), k: placeName(cell(7)) };

/** Nothing if the text is not its output. */
export function fromFreecellSolver(text: string): string | undefined {
  if ([SOLVER_BANNER, SOLVER_REPORT, SOLVER_SENTENCE].every((mark) => text.search(mark) < 0)) return undefined;
  const pile = (kind: string, index: string) => placeName((/stack/i.test(kind) ? column : cell)(Number(index)));
  const hasBoards = text.search(SOLVER_HOME) >= 0;
  return (hasBoards ? text.replace(SOLVER_HOME, '').replace(SOLVER_BOARD, '') : text)
    .replace(SOLVER_REPORT, '')
    .replace(
      SOLVER_SENTENCE,
      (_, count, fromKind, from, toKind, to) =>
        `${pile(fromKind, from)}-${toKind ? pile(toKind, to) : 'h'}v${count ?? 1}`,
    )
    .replace(SOLVER_MOVE, (_, from, to) => (SOLVER_NAMES[from] ?? from) + (SOLVER_NAMES[to] ?? to));
}
