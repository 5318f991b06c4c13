import { expect, test } from 'vitest';
import { LOCALES } from '../../src/demo/protocol.ts';
import { catalogueFor, LANGUAGES } from '../../src/text/catalogue.ts';
import { dayName } from '../../src/text/words.ts';
import { ADA, BEN, OTHER_SERVER, SERVER, startWorld } from '../support/world.ts';

const says = (words) => expect.objectContaining({ text: expect.stringContaining(words) });
const answer = async (answering) => (await answering).message;

test.each([
  ['es-ES', 'Español', '1 jugada', '12.345 jugadas', 'a, b y c', '10 mar'],
  ['es-419', 'Español', '1 jugada', '12.345 jugadas', 'a, b y c', '10 mar'],
  ['pt-BR', 'Português do Brasil', '1 jogada', '12.345 jogadas', 'a, b e c', '10 de mar.'],
  ['fr', 'Français', '1 coup', '12\u202F345 coups', 'a, b et c', '10 mars'],
  ['de', 'Deutsch', '1 Zug', '12.345 Züge', 'a, b und c', '10. März'],
  ['en-US', 'English', '1 move', '12,345 moves', 'a, b and c', '10 Mar'],
  ['ja', 'English', '1 move', '12,345 moves', 'a, b and c', '10 Mar'],
])('%s gets %s, with its plurals, numbers, lists and dates', (locale, ...expected) => {
  const t = catalogueFor(locale);
  const day = Date.parse('2030-03-10') / 86_400_000;
  expect([t.name, t.count.moves(1), t.count.moves(12_345), t.formats.and(['a', 'b', 'c']), dayName(t, day)]).toEqual(
    expected,
  );
});

test('each language has a tag of its own, and locales that Discord knows and no other claims', () => {
  const [tags, locales] = [LANGUAGES.map(({ tag }) => tag), LANGUAGES.flatMap((t) => t.locales)];
  expect([[...new Set(tags)], [...new Set(locales)]]).toEqual([tags, locales]);
  expect(LOCALES).toEqual(expect.arrayContaining(locales));
});

test("a player's table and private messages are in their language, and what is for everyone is in the server's", async () => {
  const { discord } = await startWorld();
  discord.server(SERVER).setCommunity('de');
  const ada = discord.person({ ...ADA, locale: 'es-419' });
  const ben = discord.person({ ...BEN, locale: 'fr' });

  const table = await answer(ada.command('freecell deal', { number: 617 }));
  expect([table.private, table]).toEqual([false, says('Jugadas 0')]);
  expect(await answer(ben.press(table, 'Pista'))).toEqual(says('la partie de quelqu’un d’autre'));
  const { modal } = await ada.press(table, 'Escribir');
  expect(modal.title).toBe('Escribe tus jugadas');
  const moved = await answer(ada.submit(modal, 'J♥ a celda a'));
  expect(moved).toEqual(says('Jugadas 1'));
  expect(await answer(ada.command('freecell move', { moves: '1a' }))).toEqual(says('no puede ir a la celda a'));

  const question = await answer(ada.submit((await ada.command('freecell position')).modal, moved.pictures[0].alt));
  expect(question).toEqual(says('contará como práctica'));
  expect((await answer(ada.press(question, 'Continuar'))).pictures[0].alt).toBe(moved.pictures[0].alt);

  const card = await answer(ada.command('freecell challenge', { number: 1 }));
  expect(card).toEqual(says('Wettstreit'));
  const entered = await ben.press(card, 'Mitspielen');
  expect([entered.message, await entered.nextFollowUp()]).toEqual([says('Wettstreit'), says('Touche un bouton')]);
  expect(await answer(ben.command('leaderboard'))).toEqual(says('Bestenliste'));

  discord.server(OTHER_SERVER).setCommunity('ja');
  const abroad = discord.person({ ...BEN, locale: 'fr', guildId: OTHER_SERVER });
  expect(await answer(abroad.command('leaderboard'))).toEqual(says('Best scores'));
  const alone = discord.person({ ...BEN, locale: 'fr', guildId: null });
  expect(await answer(alone.command('freecell stats'))).toEqual(says('Aucune partie terminée'));
});

test("a player's own choice outlasts a restart, leaves the server's messages alone, and goes with `forget`", async () => {
  const world = await startWorld();
  world.discord.server(SERVER).setCommunity('de');
  const ada = world.discord.person({ ...ADA, locale: 'fr' });
  const help = () => answer(ada.command('freecell help'));

  const settings = await answer(ada.choose(await answer(ada.command('freecell settings')), 'pt'));
  expect(settings).toEqual(says('Seus ajustes'));
  await world.restart();
  expect([await help(), await answer(ada.command('leaderboard'))]).toEqual([says('Regras'), says('Bestenliste')]);

  const asInDiscord = await answer(ada.choose(settings, 'Idioma: o do Discord'));
  expect(asInDiscord).toEqual(says('Tes réglages'));
  await ada.choose(asInDiscord, 'en');
  const question = await answer(ada.command('freecell forget'));
  expect(await answer(ada.press(question, 'Delete everything'))).toEqual(says('I have deleted your data'));
  expect(await help()).toEqual(says('Règles'));
});

test("scheduled posts are in the server's language, or in the one that a moderator has set", async () => {
  const world = await startWorld();
  world.discord.server(SERVER).setCommunity('de');
  const ada = world.discord.person({ ...ADA, manageServer: true, locale: 'fr' });
  async function postNextDay() {
    await world.restart();
    world.clock.advance(86_400);
    await world.tick();
    return world.publicMessages().at(-1);
  }

  const tournament = await answer(ada.command('freecell-admin tournament', { deals: 2, hours: 2 }));
  expect(await answer(ada.command('freecell-admin setup', { channel: SERVER }))).toEqual(says('Je publie la donne'));
  await postNextDay();
  expect(world.discord.latest(tournament)).toEqual(says('Das Turnier endete'));
  expect(await postNextDay()).toEqual(says('FreeCell des Tages, 12. März'));

  await ada.command('freecell-admin setup', { channel: SERVER, language: 'es' });
  expect(await postNextDay()).toEqual(says('FreeCell del día, 13 mar'));
  expect(await answer(ada.command('leaderboard'))).toEqual(says('Mejores puntuaciones'));
  expect(await answer(ada.command('freecell daily'))).toEqual(says('FreeCell du jour, 13 mars'));
  world.discord.server(OTHER_SERVER).setCommunity('pt-BR');
  const elsewhere = world.discord.person({ ...ADA, guildId: OTHER_SERVER });
  expect(await answer(elsewhere.command('leaderboard'))).toEqual(says('Melhores pontuações'));
});
