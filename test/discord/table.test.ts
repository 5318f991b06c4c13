import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { messageProblems } from '../../src/demo/limits.ts';
import { customId, parseCustomId } from '../../src/discord/custom-id.ts';
import { tableMessage } from '../../src/discord/screens/table.ts';
import { playingControls } from '../../src/discord/screens/table-controls.ts';
import { headingLines } from '../../src/discord/screens/table-text.ts';
import { applyMove, checkMove, legalMoves } from '../../src/engine/moves.ts';
import { piles, positionKey, topCard } from '../../src/engine/position.ts';
import { ALL_RULES } from '../../src/engine/rules.ts';
import { act } from '../../src/game/actions.ts';
import { advise } from '../../src/game/hints.ts';
import { positionOf, turnsOf } from '../../src/game/move-log.ts';
import { viewGame } from '../../src/game/view.ts';
import { placeName } from '../../src/notation/standard.ts';
import { NEW_PLAYER } from '../../src/store/player.ts';
import { LANGUAGES } from '../../src/text/catalogue.ts';
import { english } from '../../src/text/en/index.ts';
import { freshGame, played, randomGames, seeded } from '../support/random-games.ts';
import { winningLine } from '../support/winning-lines.ts';

const player = { id: '9'.repeat(20), name: 'W'.repeat(32) };
const tableOf = ({ beginner, ...game }, settings) => ({
  game: viewGame(game, 0),
  beginner,
  player,
  runAtStake: 0,
  settings: { ...NEW_PLAYER.settings, ...settings },
});
const screenOf = (game, settings) =>
  tableMessage(tableOf(game, settings), 'public').draw({ t: english, takesFiles: true, takesNames: true });
const newsOn = (game) =>
  screenOf(game, { textTable: true })
    .components.findLast(({ content }) => content)
    .content.replace(/\*\*|-# |\uFE0E/g, '')
    .split('\n');
const controlsOf = (components) => components.flatMap((part) => part.components ?? []);

/** Every position one legal move away, found by trying every move there could be. */
function successors(position) {
  const homes = [0, 1, 2, 3].map((index) => ({ kind: 'home', index }));
  const found = new Set();
  for (const from of [...piles(position), ...homes]) {
    for (const to of [...piles(position), homes[(topCard(position, from) ?? 0) % 4]]) {
      for (let count = 1; count <= 13; count++) {
        if (!checkMove(position, { from, to, count })) found.add(positionKey(applyMove(position, { from, to, count })));
      }
    }
  }
  found.delete(positionKey(position));
  return [...found].sort();
}

/** The other options are pages, and buttons that had no room in their row. */
const isPlainMove = (value) => !value.includes(' ') && !['redo', 'finish'].includes(value);

/** The action of each pile button, and of each move on each page of the menu. */
function offered(game) {
  const actions = [];
  for (let page = 0, next = 0; page === next; page++) {
    const parts = playingControls(
      english,
      tableOf(game),
      positionOf(game),
      { owner: '1', game: 'g', revision: 0 },
      page,
    );
    const controls = controlsOf(parts.map(({ component }) => component)).filter(({ disabled }) => !disabled);
    const taps = controls.map((control) => parseCustomId(control.custom_id)).filter(({ name }) => name === 'tap');
    if (page === 0) actions.push(...taps.map(({ fields }) => ({ kind: 'tap', pile: fields.aim })));
    for (const { value } of controls.flatMap(({ options }) => options ?? [])) {
      if (value.startsWith('page')) next = Number(value.slice(4));
      else if (isPlainMove(value)) actions.push({ kind: 'move', word: value });
    }
  }
  return actions;
}

function expectEveryMoveOnce(game) {
  const reached = offered(game).map((action) => {
    const { before, move } = turnsOf(act(game, action, 0).value).at(-1);
    return positionKey(applyMove(before, move));
  });
  expect(reached.sort()).toEqual(successors(positionOf(game)));
  return reached.length;
}

let tapped;
/** Seeded games, each just after a tap, for every tap that could be made in them. */
function tappedGames() {
  tapped ??= fc
    .sample(randomGames(ALL_RULES[0]), seeded(60))
    .flatMap((game) =>
      piles(positionOf(game)).flatMap((pile) => act(game, { kind: 'tap', pile: placeName(pile) }, 0).value ?? []),
    )
    .filter(({ status }) => status === 'playing');
  return tapped;
}

const shapeOf = ({ components }) =>
  components.map((part) => (part.content ? `${part.content.split('\n').length} lines` : part.type));

describe.each(ALL_RULES)('$variant with $cells cells', (rules) => {
  const games = randomGames(rules);

  test('buttons and menu offer every legal move once, and no other', () => {
    fc.assert(
      fc.property(games, (game) => void expectEveryMoveOnce(game)),
      seeded(12),
    );
  });

  test("a table is within Discord's limits, and keeps its shape from move to move and when paused", () => {
    fc.assert(
      fc.property(games, fc.boolean(), fc.boolean(), (playing, textTable, pause) => {
        const game = pause ? act(playing, { kind: 'pause' }, 0).value : playing;
        const screen = screenOf({ ...game, beginner: { simplified: false } }, { textTable });
        const names = screen.files.map(({ name }) => name);
        expect(messageProblems({ flags: 32768, components: screen.components }, names)).toEqual([]);

        const fresh = freshGame({ variant: rules.variant, cells: rules.cells });
        expect(shapeOf(screen)).toEqual(shapeOf(screenOf(fresh, { textTable })));
        for (const { custom_id: id } of controlsOf(screen.components)) {
          const { name, fields } = parseCustomId(id);
          expect(customId(name, fields)).toBe(id);
        }
      }),
      seeded(5),
    );
  });

  test('the news and its small print each fit a line of a phone, and every suit on a control asks for text', () => {
    fc.assert(
      fc.property(games, fc.boolean(), (game, isNew) => {
        const [news, detail] = newsOn({ ...game, beginner: isNew ? { simplified: false } : undefined });
        expect([news, detail]).toEqual([expect.stringMatching(/^.{1,38}$/), expect.stringMatching(/^.{1,46}$/)]);
        const controls = JSON.stringify(controlsOf(screenOf(game, { textTable: true }).components));
        expect(controls).toMatch(/[♣♦♥♠]/);
        expect(controls).not.toMatch(/[♣♦♥♠](?!\uFE0E)/);
      }),
      seeded(12),
    );
  });
});

test('a menu of more than 25 moves pages', () => {
  const games = fc.sample(randomGames(ALL_RULES[0]), seeded(200));
  const [richest] = games
    .map((game) => ({ game, count: legalMoves(positionOf(game)).length }))
    .sort((a, b) => b.count - a.count);
  expect(expectEveryMoveOnce(richest.game)).toBeGreaterThan(25 + 12);
});

test.each(LANGUAGES)(
  'in $name, every correction is a button or on the first page of the menu, and → Cell is a button',
  (t) => {
    const counts = { cell: 0, inMenu: 0 };
    for (const game of tappedGames()) {
      const table = tableOf(game);
      const parts = playingControls(t, table, positionOf(game), { owner: '1', game: 'g', revision: 0 });
      const controls = controlsOf(parts.map(({ component }) => component));
      const presses = controls.map(({ custom_id: id }) => parseCustomId(id));
      const values = controls.flatMap(({ options = [] }) => options.map(({ value }) => value));
      for (const { word, to } of table.game.choices.corrections) {
        const isButton = presses.some(({ name, fields }) => name === 'correct' && fields.word === word);
        if (to.kind === 'cell') expect(isButton).toBe(true);
        expect(values.includes(`correct ${word}`)).toBe(!isButton);
        counts.cell += Number(to.kind === 'cell');
        counts.inMenu += Number(!isButton);
      }
    }
    expect(Math.min(counts.cell, counts.inMenu)).toBeGreaterThan(30);
  },
);

test.each(LANGUAGES)('in $name, Redo stays a button beside a hint and Finish, and all three can be reached', (t) => {
  const undone = act(played(freshGame(), winningLine(617).slice(0, 41).join(' ')), { kind: 'undo', count: 1 }, 0).value;
  const game = advise(undone, { kind: 'hint' }, winningLine(617).slice(40));
  const parts = playingControls(t, tableOf(game), positionOf(game), { owner: '1', game: 'g', revision: 0 });
  const controls = controlsOf(parts.map(({ component }) => component));
  const reachable = controls.flatMap((control) => control.options ?? control).map(({ label }) => label);
  expect(controls.map(({ label }) => label)).toContain(t.buttons.redo);
  expect(reachable).toEqual(expect.arrayContaining([t.buttons.playHint, t.buttons.finish(2)]));
});

test.each([
  { number: 617, name: 'Wilhelmina Murray-Harker', shown: 'Wilhelmina Murr…' },
  { number: 8589934591, name: 'Ada', shown: 'Ada' },
  { number: 8589934591, name: 'Wilhelmina', shown: undefined },
])('beside deal $number, $name is $shown, and never a stub', ({ number, name, shown }) => {
  const table = tableOf({ ...freshGame(), start: { kind: 'deal', number } });
  const [title] = headingLines({ t: english, takesNames: true }, { ...table, player: { ...player, name } });
  expect(title.replace(/[\u2068\u2069]/g, '').split(' · ')[1]).toBe(shown);
});
