// A walk through the product that has each kind of message sent, for checks on all that the bot says.

import { deal } from '../../src/engine/deal.ts';
import { rulesFor } from '../../src/engine/rules.ts';
import { formatBoard } from '../../src/notation/board-text.ts';
import { winInARow } from '../bot/helpers.ts';
import { DETOUR } from '../support/detour.ts';
import { ask, enter, labels, pressAll, typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { BEN, DAY, HOUR, OTHER_SERVER, SERVER } from '../support/world.ts';

const ENDS_SOMETHING = /^1:(forget:true|remove:|ban:|stopPosts|clearRole|quiet|cancel:.*:true)/;

/** Its name, and the word that chooses between the faces of one control. */
const kindOf = (customId) =>
  customId.match(/^(!.*!)?1:\w+|:(more|restart|giveUp|solver|true|mistake|better)$/g).join('');

/** Uses each kind of control that is on the messages since `first`, and on those that this brings, unless `used`. */
async function explore({ discord, clock, settled }, person, used, first = 0) {
  const queue = discord.messages().slice(first);
  for (const message of queue) {
    if (message.private && message.visibleTo !== person.id) continue;
    for (const { customId, disabled, options } of [...message.buttons, ...message.selects]) {
      if (disabled || !customId || ENDS_SOMETHING.test(customId) || used.has(kindOf(customId))) continue;
      used.add(kindOf(customId));
      clock.advance(15);
      const answer = await person.send(message, customId, options && [options.at(-1).value]);
      await settled();
      queue.push(answer.message, ...discord.messages().slice(-2));
    }
  }
}

export async function tour(world) {
  const { ada, ben, cat, discord } = world;
  const used = new Set();
  async function thenExplore(scene, person = ada) {
    const first = discord.messages().length;
    await scene();
    await explore(world, person, used, first);
  }
  const dealt = (options, person = ada) => ask(person, 'freecell deal', options);
  const press = (message, ...path) => pressAll(ada, message, ...path);

  await ada.autocomplete('freecell-admin setup', 'timezone', 'america');
  await ada.command('freecell-admin setup', { channel: SERVER, role: '600000000000000001' });
  const tournament = await ask(ada, 'freecell-admin tournament', { deals: 2, hours: 24 });
  const duel = await ask(ada, 'freecell challenge', { opponent: ben });
  const [daily] = world.publicMessages();
  for (const person of [ada, ben]) {
    for (const [card, label] of [
      [daily, 'Play this deal'],
      [tournament, 'Play next'],
      [duel, 'Play this deal'],
    ]) {
      await person.press(card, label);
      await world.settled();
      await winCurrent(world, person);
    }
  }
  await ada.press(daily, 'Remind me');
  for (const seconds of [30, DAY, 9 * HOUR, DAY]) await world.pass(seconds);
  await explore(world, ada, used);
  await press(await ask(ada, 'leaderboard', { board: 'daily' }), 'Earlier', 'Earlier', 'Watch an entry');

  await thenExplore(async () => {
    await dealt({ number: DETOUR.deal });
    await press((await typeLine(ada, DETOUR.words)).message, 'Review', 'Next mistake');
  });
  await thenExplore(async () => press(await dealt({ number: 617 }), 'J♥', '2♣', 'J♦', 'J♣', 'K♣', 'Hint'));
  await thenExplore(async () => press(await dealt({ number: 1 }), 'Hint', 'Play hint', 'Undo'));
  await thenExplore(async () => press(await dealt({ number: 2 }), 'More', 'Pause'));
  await dealt({ number: 3 });
  await typeLine(ada, ['1a']);
  for (const path of [['More', 'Restart'], ['Type'], ['More', 'Give up']]) {
    await thenExplore(async () => press(await dealt({ number: 3 }), ...path));
  }
  await thenExplore(async () => {
    const { modal } = await ada.command('freecell position');
    await ada.submit(modal, formatBoard(deal(617, rulesFor('freecell'))));
    await ada.command('freecell move', { moves: 'not a move' });
  });
  await thenExplore(async () => {
    await dealt({ number: 1941 });
    await typeLine(ada, winningLine(1941).slice(0, -2));
  });
  for (const name of ['games', 'history', 'daily', 'stats', 'help', 'forget', 'puzzle']) {
    await thenExplore(() => ada.command(`freecell ${name}`));
  }
  for (const board of discord.commands.find(({ name }) => name === 'leaderboard').options[0].choices) {
    await ada.command('leaderboard', { board: board.value });
  }
  await thenExplore(() => ada.command('freecell-admin remove', { player: ben }));
  await press(await press(await ask(ada, 'freecell history'), 'Deals'), 'Go to…');

  // Cat is asked before she loses a run and a challenge, and is then banned.
  await winInARow(world, cat, 3);
  for (const _ of [1, 2]) await cat.command('freecell new');
  await enter(cat, await ask(cat, 'freecell challenge', { number: 24 }));
  await cat.command('freecell move', { moves: winningLine(24).join(' ') });
  await cat.submit((await cat.command('freecell position')).modal, formatBoard(deal(24, rulesFor('freecell'))));
  await press(await ask(ada, 'freecell-admin remove', { player: cat }), 'Remove and ban');
  await ada.command('freecell-admin remove', { player: cat });

  // This changes Ada's language.
  await thenExplore(() => ada.command('freecell settings'));

  // Ben starts games of every kind, where Discord refuses pictures, until he is asked to make room.
  discord.faults.rest = ({ hasFiles }) => (hasFiles ? { kind: 'refuse', code: 400001 } : undefined);
  await thenExplore(async () => {
    for (let number = 1; number <= 11; number++) {
      const table = await dealt({ number, game: ['freecell', 'bakers', 'eightoff', 'seahaven'][number % 4] }, ben);
      if (labels(table).includes('Hint')) await ben.choose(table, table.selects[0].options[0].value);
    }
  }, ben);
  discord.faults.rest = undefined;

  await discord.person({ ...BEN, guildId: OTHER_SERVER }).command('freecell daily');

  // A whole game, move by move, in a DM and in another language.
  const dan = discord.person({ id: '700000000000000004', name: 'Dan', guildId: null, locale: 'de' });
  await dealt({ number: 28527 }, dan);
  for (const move of winningLine(28527)) await typeLine(dan, [move]);
}
