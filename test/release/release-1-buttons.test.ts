import { expect, test } from 'vitest';
import { controlsOf, openFixture, readFixture, useEveryControl } from '../support/fixtures.ts';
import { labels, lines } from '../support/playing.ts';

const { messages, modals, expected } = readFixture('release-1');

const wordsOf = (moves = '') => moves.split(' ').filter(Boolean);
const says = (words) => (press) => expect(press.shown.text).toMatch(words);
const offers = (label) => (press) => expect(labels(press.shown)).toContain(label);
const hasStatus = (status) => (press) => expect(press.game.status).toBe(status);
const hasMoves = (change) => (press) => expect(press.game.moves).toEqual(change(wordsOf(press.was.moves), press));
const plays = hasMoves((moves, { last, value }) => [...moves, value ?? last]);

function isRetired({ shown }) {
  expect(shown.text).toContain('That button no longer works');
  expect(labels(shown)).toContain('More');
}

async function dealsAgain({ was, current }) {
  expect(await current()).toMatchObject({ start: { number: was.deal }, rules: was.rules, moves: [], practice: 'seen' });
}

const showsDeal = (deal) => async (press) => {
  expect((await press.current()).start.number).toBe(deal(press));
  expect(labels(press.shown)).toContain((await press.current()).status === 'won' ? 'Review' : 'More');
};

function entersChallenge(press) {
  const { deal, standings } = Object.values(expected.challenges).find(({ id }) => id === press.fields[0]);
  const hasWon = standings.some(({ player }) => player === press.record.by);
  return (hasWon ? says(/You won!|You have already won/) : showsDeal(() => deal))(press);
}

/** What each kind of press must do. `was` is its table's game as release 1 had it, and `game` is that game afterwards. */
const OUTCOMES = {
  // Release 1 wrote more on each of these than a pile's name.
  tap: isRetired,
  move: plays,
  playHint: plays,
  menu: (press) => (press.value === 'page1' ? hasMoves((moves) => moves) : plays)(press),
  correct: hasMoves((moves, { last }) => [...moves.slice(0, -1), last]),
  undo: hasMoves((moves) => moves.slice(0, -1)),
  rewind: hasMoves((moves, { last }) => moves.slice(0, -last)),
  redo: hasMoves((moves, { was }) => [...moves, wordsOf(was.undone)[0]]),
  autoFinish: ({ game, was }) => expect(game).toMatchObject({ status: 'won', moveCount: was.moveCount }),
  hint: says(/Hint: |A hint makes this a practice game|can't be won|Can't be won/),
  type: ({ answer }) => expect(answer.modal.title).toBe('Type your moves'),
  panel: (press) =>
    offers({ piles: 'More', more: 'Give up', restart: 'Yes, restart', giveUp: 'Yes, give up' }[press.last])(press),
  pause: hasStatus('paused'),
  resume: hasStatus('playing'),
  giveUp: hasStatus('givenUp'),
  restart(press) {
    hasStatus('givenUp')(press);
    return dealsAgain(press);
  },
  again: dealsAgain,
  async newDeal({ current, game }) {
    expect(await current()).toMatchObject({ moves: [], chosen: false });
    expect((await current()).id).not.toBe(game?.id);
  },
  bottom: ({ shown, record }) => expect(lines(shown)[0]).toBe(lines(record)[0]),
  share: ({ shown, was, key }) =>
    expect(shown.text).toContain(key === 'wonThenRemoved' ? 'A moderator removed' : `Score ${was.score}`),
  replays: ({ shown, was }) =>
    expect(shown.text).toContain(was.contest?.kind === 'daily' ? 'may still be playing' : was.moves),
  watch: ({ shown }) => expect(shown.pictures[0].name).toMatch(/\.gif$/),
  play: says(/Moves 0/),
  deal: showsDeal(({ last }) => Number(last)),
  resumeGame: async ({ current, value }) => expect((await current()).id).toBe(value),
  giveUpGame: async (press) => expect((await press.confirm()).status).toBe('givenUp'),
  makeRoom: isRetired,
  daily: showsDeal(() => expected.dailyDeals[21983]),
  dailyOf: showsDeal(({ last }) => expected.dailyDeals[last]),
  postDaily: says(/Pin this card/),
  challenge: (press) => (press.last === 'true' ? entersChallenge : offers('Play this deal'))(press),
  enter: entersChallenge,
  rematch: (press) => says(press.key === 'duelNewsRematched' ? /already posted/ : / challenges <@/)(press),
  board: isRetired,
  openHelp: says(/### Rules/),
  // The pages have been rewritten, so a number may lead to another.
  help: ({ shown }) => expect(shown.selects[0].placeholder).toBe('Topic'),
  openSettings: says(/Your settings/),
  setting: ({ player, fields: [name, value] }) => expect(String(player.settings[name])).toBe(value),
  defaultRules: ({ player, value }) => expect(Object.values(player.settings.rules).join('.')).toBe(value),
  forget: ({ player, last }) => expect(player.totals.length > 0).toBe(last === 'false'),
};

function outcomeOf(name, { table }) {
  if (OUTCOMES[name] === isRetired) return isRetired;
  if (table?.state === 'stale') return hasMoves((moves) => moves);
  if (table?.state === 'gone' && name !== 'newDeal') return says(/no longer have that game/);
  return OUTCOMES[name];
}

/** They all get the same answer, so one on each table will do. */
function withFewerTaps(all) {
  const isTap = ({ customId }) => customId.startsWith('1:tap:');
  const fewer = (buttons) => buttons.filter((button) => !isTap(button) || button === buttons.find(isTap));
  return Object.fromEntries(Object.entries(all).map(([key, kept]) => [key, { ...kept, buttons: fewer(kept.buttons) }]));
}

test('every control that release 1 posted does what it said, or gets the general answer', {
  timeout: 300_000,
}, async () => {
  const world = await openFixture('release-1');
  await useEveryControl(world, withFewerTaps(messages), async ({ key, record, control, owner, answer }) => {
    await world.settled();
    const [, name, ...fields] = control.customId.split(':');
    const { unfinished, finished } = expected.players[record.by];
    const press = {
      ...{ key, record, control, answer, fields, last: fields.at(-1), value: control.value },
      shown:
        answer.followUps.find(({ text, pictures }) => pictures.length > 0 || /Moves \d|already won/.test(text)) ??
        answer.message,
      player: await world.player(record.by),
      was: [...unfinished, ...finished].find(({ id }) => id === record.table?.game),
      game: record.table && (await world.game(record.by, record.table.game)),
      current: () => world.game(record.by),
      /** Giving up from a menu asks first. Gives the game that was chosen. */
      async confirm() {
        await owner.press(answer.message, 'Yes, give up');
        return world.game(record.by, control.value);
      },
    };
    const check = async () => outcomeOf(name, record)(press);
    expect.soft(await check().then(() => undefined, String), `${key}: ${control.label}`).toBeUndefined();
  });

  const names = Object.values(messages)
    .flatMap(controlsOf)
    .map(({ customId }) => customId.split(':')[1]);
  expect(new Set(names)).toEqual(new Set(Object.keys(OUTCOMES)));
  expect(world.errors()).toEqual([]);
});

test('a box that release 1 opened takes its moves', async () => {
  const world = await openFixture('release-1');
  const { owner, message } = world.posted(modals.typeMoves.on);
  await owner.submit({ ...modals.typeMoves, message }, '1b 2c');
  expect((await world.game('ada')).moves.join(' ')).toBe('83 8a 83 1b 2c');
});

test('nobody else can use its table', async () => {
  const world = await openFixture('release-1');
  expect((await world.press('plain', 'Undo', 'ben')).message.text).toContain("someone else's game");
  expect((await world.game('ada')).moves).toHaveLength(3);
});
