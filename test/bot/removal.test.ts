import { expect, test } from 'vitest';
import { typeLine, winCurrent } from '../support/playing.ts';
import { winningLine } from '../support/winning-lines.ts';
import { BEN, OTHER_SERVER, SERVER, startWorld } from '../support/world.ts';

const board = async (person, name) => (await person.command('leaderboard', { board: name })).message.text;

async function winDaily(world, person) {
  await (await person.press((await person.command('freecell daily')).message, 'Play today')).nextFollowUp();
  return winCurrent(world, person);
}

test('only Manage Server can remove scores, and the removal sticks on that server alone', async () => {
  const world = await startWorld();
  const { ada, ben, clock } = world;
  const away = world.discord.person({ ...BEN, guildId: OTHER_SERVER });
  await winDaily(world, ben);
  await away.command('freecell daily');
  expect((await ben.command('freecell-admin remove', { player: ben })).message.text).toContain(
    'Only someone with Manage Server',
  );
  expect(await board(ada, 'best')).toContain('Ben');

  await ada.command('freecell-admin remove', { player: ben });
  await ben.command('freecell daily');
  for (const name of ['best', 'month', 'daily', 'streak']) {
    expect(await board(ben, name)).toContain('Nobody');
    expect(await board(away, name)).toContain('Ben');
  }

  clock.advance(86_400);
  await winDaily(world, ben);
  expect(await board(ada, 'streak')).toContain('Ben · **1 day**');
});

test('after forget, no key or value holds the id or the name, and nobody else loses anything', async () => {
  const world = await startWorld();
  const { ada, clock } = world;
  const [here, away] = [SERVER, OTHER_SERVER].map((guildId) =>
    world.discord.person({ ...BEN, name: 'Forgettable', guildId, appCanAttach: false }),
  );
  await winDaily(world, ada);
  await winDaily(world, here);
  await away.command('freecell daily');
  const { message: card } = await ada.command('freecell challenge', { number: 617, opponent: here });
  await (await here.press(card, 'Play this deal')).nextFollowUp();
  await typeLine(here, winningLine(617));
  await here.command('freecell challenge', { opponent: ada });
  await world.discord.person({ ...BEN, guildId: null }).command('freecell challenge');
  await ada.command('freecell-admin remove', { player: here });
  // Enough deals to fill a page of the index.
  let { message } = await here.command('freecell deal', { number: 1000 });
  for (let number = 1; number <= 110; number++) {
    clock.advance(1);
    ({ message } = await here.command('freecell deal', { number }));
    if (message.selects[0].placeholder.startsWith('Give up'))
      await here.choose(message, message.selects[0].options[0].value);
  }
  const traces = async () =>
    (await world.rows()).filter(({ key, value }) => /Forgettable/.test(value) || (key + value).includes(BEN.id));

  const { message: question } = await here.command('freecell forget');
  await here.press(question, 'Keep it');
  expect((await traces()).map(({ key }) => key)).toContain(`index:${BEN.id}:0`);
  expect((await here.press(question, 'Delete everything')).message.text).toContain('nothing stored about you');
  await world.restart();
  expect(await traces()).toEqual([]);
  expect(await board(ada, 'daily')).toContain('**1.** Ada');
  expect((await ada.press(card, 'Refresh')).message.text).not.toContain('challenges');
});
