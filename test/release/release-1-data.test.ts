// The fixture is what release 1 stored and posted, and what its own code then made of it. Never make it again.
import { describe, expect, test } from 'vitest';
import { monthOf } from '../../src/game/calendar.ts';
import { scoreOf, secondsOf } from '../../src/game/game.ts';
import { positionOf } from '../../src/game/move-log.ts';
import { formatLine } from '../../src/notation/standard.ts';
import { solve } from '../../src/solver/solve.ts';
import { dayResultsKey } from '../../src/store/keys.ts';
import { Store } from '../../src/store/store.ts';
import { DATABASES, openFixture, readFixture } from '../support/fixtures.ts';
import { isWon, solution, typeLine } from '../support/playing.ts';
import { runCli } from '../support/process.ts';
import { choicesIn, rowsIn, unaskedPosts } from './shown.ts';

const { people, servers, messages, expected } = readFixture('release-1');

const asReleased = (game) => ({
  id: game.id,
  deal: game.start.number,
  rules: game.rules,
  status: game.status,
  autoPlay: game.autoPlay,
  private: game.private,
  moves: game.moves.join(' '),
  undone: game.undone.join(' ') || undefined,
  moveCount: game.moveCount,
  seconds: secondsOf(game),
  score: scoreOf(game),
  mark: game.practice ?? (game.chosen ? 'chosen' : undefined),
  par: game.par,
  contest: game.origin,
});
const MARKS = { chosen: 'chosen', hint: 'helped', coach: 'helped', repeat: 'seen' };
const asToday = ({ earlierChallenges, mark, ...game }) => ({ ...game, mark: MARKS[mark] });

const rowsOf = (wins) => wins.map(({ player, score, days }) => [people[player].name, days ?? score]);
const idsOf = (games) => games.map(({ id }) => id);

/** The moves that win a stored game from where it stands. */
function winningFrom(game) {
  const [position, { autoPlay }] = [positionOf(game), game];
  return formatLine(position, solve(position, { autoPlay }).line, autoPlay);
}

describe.each(DATABASES)('on %s', (database) => {
  const open = () => openFixture('release-1', database);

  test('a start finishes the work in `pending`', async () => {
    const world = await open();
    const rows = new Map((await world.rows()).map(({ key, value }) => [key, value]));
    expect(rows.has('pending')).toBe(false);
    expect([...rows].filter((row) => row.join().includes(people.ivo.id))).toEqual([]);
    expect(rowsIn((await world.press('challengeByNumber', 'Refresh')).message)[0]).toEqual(['Hana', 1358]);
    expect(world.errors()).toEqual([]);
  });

  test('each player has their settings, games, history, totals and streak', async () => {
    const world = await open();
    for (const [who, { settings, unfinished, finished, stats, streak, longestStreak }] of Object.entries(
      expected.players,
    )) {
      const shown = async (command) => (await world.person(who).command(command)).message;
      expect(choicesIn(await shown('freecell games')), who).toEqual(idsOf(unfinished));
      expect(choicesIn(await shown('freecell history')), who).toEqual(idsOf(finished));
      const { text } = await shown('freecell stats');
      expect(text).toContain(`Daily streak **${streak}** · Longest **${longestStreak}**`);
      expect(text).toContain(
        stats[0] ? `Played **${stats[0].played}** · Won **${stats[0].won}**` : 'No finished games',
      );

      const totals = stats.map(({ rules, played, won, recentScores }) => ({ rules, played, won, recentScores }));
      expect(await world.player(who)).toMatchObject({ settings, totals, pendingUpdates: [] });
      for (const game of [...unfinished, ...finished]) {
        expect(asReleased(await world.game(who, game.id))).toEqual(asToday(game));
      }
    }
    expect(world.errors()).toEqual([]);
  });

  test('records and calendars include the wins that are left only on boards', async () => {
    const world = await open();
    expect((await world.player('ada')).totals.map(({ records }) => records)).toMatchObject(
      expected.players.ada.stats.map(({ records }) => records),
    );
    const days = await new Store(world.database).read(dayResultsKey(people.ada.id, monthOf(world.clock.now())));
    expect(days).toEqual({ 21981: 'won', 21982: 'won', 21983: 'won' });
  });

  test('each board has its rows, in their tiers', async () => {
    const world = await open();
    for (const [name, wins] of Object.entries(expected.boards)) {
      const [where, kind, variant = '', cells = '', at = ''] = name.split(':');
      const period = kind === 'month' ? (2030 - 1970) * 12 + 2 : at;
      const page = async (number) => {
        const id = ['1:ranking:', kind, variant, cells, period, '', number].join(':');
        return rowsIn((await world.person('gus', where).send(world.posted('boardBest').message, id)).message);
      };
      expect([...(await page(0)), ...(wins.length > 10 ? await page(1) : [])], name).toEqual(rowsOf(wins));
    }

    const shown = async (board) => (await world.person('ada').command('leaderboard', { board })).message;
    expect((await shown('best')).text).toMatch(/__Random deals__\n\*\*1\.\*\* Ada.*__Chosen deals__\n\*\*4\.\*\* Jo/s);
    expect(rowsIn(await shown('daily'))).toEqual(rowsOf(expected.boards['north:deal:freecell:4:5362236673']));
    expect(rowsIn(await shown('week'))).toEqual([
      ['Ada', 1242 + 1245 + 1265],
      ['Ben', 1184 + 1222 + 1270],
      ['Dev', 1195],
    ]);
  });

  test('each challenge has its standings, and each duel its result', async () => {
    const world = await open();
    const announced = [];
    for (const [key, { standings, duel }] of Object.entries(expected.challenges)) {
      const answer = await world.press(key, 'Refresh');
      await world.settled();
      expect(rowsIn(answer.message), key).toEqual(rowsOf(standings));
      // A removal takes a win out of a duel too.
      const winner = key === 'duelWinnerRemoved' ? 'Ben' : (people[duel?.winner]?.name ?? duel?.winner);
      expect(/\*\*(\w+)\*\* wins|a (draw)/.exec(answer.message.text)?.slice(1).join(''), key).toBe(winner);
      announced.push(...answer.followUps.map(({ text }) => text));
    }
    // Release 1 had announced all but one.
    await world.pass(60);
    expect([...announced, ...unaskedPosts(world)]).toEqual([expect.stringContaining('**Ben** wins the duel')]);
  });

  test('unfinished games play on, and count where they did', async () => {
    const world = await open();
    async function winFrom(key) {
      const { owner, message } = world.posted(key);
      const typed = message.buttons.find(({ label }) => label === 'Type').customId.replace(':type:', ':panel:');
      await owner.send(message, `${typed}:piles`);
      const answer = await typeLine(owner, winningFrom(await world.game(messages[key].by, messages[key].table.game)));
      expect(isWon(answer.message), key).toBe(true);
      await world.settled();
      return answer;
    }
    const namesOn = async (answering) => rowsIn((await answering).message).map(([name]) => name);

    await winFrom('duelInHand');
    await world.tick();
    expect(unaskedPosts(world)).toEqual([expect.stringMatching(/\*\*Ben\*\* wins the duel.* · 1271 · 41 moves/s)]);

    await winFrom('inTwoChallenges');
    for (const card of ['challengeByNumber', 'challengeSameNumberSouth']) {
      expect(await namesOn(world.press(card, 'Refresh')), card).toContain('Ben');
    }

    await winFrom('dailyInHand');
    expect(await namesOn(world.person('ada').command('leaderboard', { board: 'daily' }))).toContain('Ben');
    expect(rowsIn((await world.person('ada').command('leaderboard', { board: 'streak' })).message)[0]).toEqual([
      'Ben',
      4,
    ]);
    expect((await world.person('ben').command('freecell stats')).message.text).toContain('Played **8** · Won **8**');

    // Release 1 knew that she had seen these cards, though it no longer kept the game.
    await world.person('ada').command('freecell deal', { number: 1 });
    expect((await typeLine(world.person('ada'), solution(1))).message.text).toMatch(/practice/i);

    await world.stop();
    expect((await runCli(['check'], { env: { DATABASE_URL: world.databaseUrl } })).stdout).toContain(
      '0 damaged, 0 missing',
    );
    expect(world.errors()).toEqual([]);
  });

  test('a removal still holds, and a new one reaches old boards and duels', async () => {
    const world = await open();
    expect((await world.press('wonThenRemoved', 'Share')).message.text).toContain('A moderator removed that score');

    const ada = world.person('ada');
    await ada.press(
      (await ada.command('freecell-admin remove', { player: world.person('dev') })).message,
      'Yes, remove',
    );
    const naming = (await world.rows()).filter(
      ({ key, value }) => key.startsWith('board:') && value.includes(people.dev.id),
    );
    expect(new Set(naming.map(({ key }) => key.split(':')[1]))).toEqual(new Set([servers.south]));
    expect(rowsIn((await world.press('challengeSecret', 'Refresh')).message)).toEqual([['Ada', 1112]]);
  });

  test('`forget` leaves nothing of a player', async () => {
    const world = await open();
    for (const [who, { id, name }] of Object.entries(people)) {
      await world.person(who).send(world.posted('forgetQuestion').message, '1:forget:true');
      await world.settled();
      const naming = (await world.rows()).filter(
        ({ key, value }) => (key + value).includes(id) || value.includes(`"${name}"`),
      );
      expect(naming, who).toEqual([]);
    }
    expect(world.errors()).toEqual([]);
  });
});
