// Who should lead each contest, by the rules as the manual gives them. It imports nothing from the product.

const DAY_MS = 86_400_000;
const formats = new Map();

/** The date on a wall clock, or the one before until the day's hour has struck. */
export function dayAt(time, { hour, timeZone } = { hour: 0, timeZone: 'UTC' }) {
  const options = { timeZone, dateStyle: 'short', timeStyle: 'short' };
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat('sv', options));
  const [date, clock] = formats.get(timeZone).format(time).split(' ');
  return Date.parse(date) / DAY_MS - Number(Number.parseInt(clock, 10) < hour);
}

const total = (wins) => wins.reduce((sum, { score }) => sum + score, 0);
const lastAt = (wins) => Math.max(...wins.map(({ endedAt }) => endedAt));
const byMerit = (a, b) =>
  a.practice - b.practice || b.score - a.score || a.moves - b.moves || a.seconds - b.seconds || a.endedAt - b.endedAt;
const fits = (contest, game) => contest.deals.includes(game.deal) && contest.cells === game.cells;
const isCopyOf = (first, win) =>
  first.won && first.player !== win.player && first.line === win.line && first.endedAt <= win.endedAt;

/** Best first, each as `[player, score, practice]`. Several contests are the days of a week. */
function standings(...contests) {
  const wins = contests.flatMap(({ entries }) => entries.filter(({ won }) => won));
  const isWeek = contests.length !== 1;
  if (!isWeek && contests[0].deals.length === 1) return wins.sort(byMerit).map((w) => [w.player, w.score, w.practice]);
  return [...new Set(wins.map(({ player }) => player))]
    .map((player) => wins.filter((win) => win.player === player).sort((a, b) => b.score - a.score))
    .map((own) => own.filter(({ practice }) => !practice || (isWeek && own.every((win) => win.practice))))
    .flatMap((own) => (own.length > 0 ? [isWeek ? own.slice(0, 5) : own] : []))
    .sort(
      (a, b) =>
        (isWeek ? a[0].practice - b[0].practice : b.length - a.length) || total(b) - total(a) || lastAt(a) - lastAt(b),
    )
    .map((own) => [own[0].player, total(own), own[0].practice]);
}

/** Tables with a key of two ids are by server and player. */
export function createModel(now) {
  const model = { games: [], forgotten: [], contests: [], schedules: {}, runs: {}, shownRuns: {}, reminders: {} };
  const [earliestDay, removedAt, banned, cutShort] = [{}, {}, new Set(), new Set()];
  const today = (venue) => Math.max(dayAt(now(), model.schedules[venue]), earliestDay[venue] ?? 0);
  const isOpen = (contest) => (contest.day ? today(contest.venue) <= contest.day : now() < contest.closesAt);
  const isBanned = (venue, player) => banned.has(venue + player);
  const isRemoved = (venue, { player, endedAt }) => isBanned(venue, player) || endedAt <= removedAt[venue + player];
  const gamesOf = (player) => model.games.filter((game) => game.player === player);
  const winsOf = (contest, player) => gamesOf(player).filter((game) => game.won && fits(contest, game));
  const isInTime = ({ day, venue, closesAt }, { dealtOn, dealtAt, endedAt = now() }) =>
    day ? dealtOn[venue] <= day && endedAt - dealtAt <= DAY_MS : endedAt < closesAt;
  const copies = (contest, win) => contest.entries.some((entry) => isCopyOf(entry, win));
  const countsForDay = (game) => [...game.playedFor].some((contest) => contest.day && isInTime(contest, game));

  function submit(contest, game) {
    if (!game || isRemoved(contest.venue, game) || !isInTime(contest, game)) return;
    const kept = contest.entries.find(({ player, deal }) => player === game.player && deal === game.deal);
    if (kept && (kept.id === game.id || contest.deals.length > 1 || contest.duel?.includes(game.player))) return;
    const entry = { ...game, practice: game.practice || copies(contest, game) };
    if (kept && !(entry.won && (!kept.won || byMerit(entry, kept) < 0))) return;
    for (const other of contest.entries) other.practice ||= isCopyOf(entry, other);
    contest.entries = [...contest.entries.filter((other) => other !== kept), entry];
    contest.wasWon ||= entry.won;
  }

  /** A player's best win. If that was removed, the best that they have made here since. */
  function earlierWin(contest, player) {
    const wins = winsOf(contest, player).sort(byMerit);
    const isStanding = (win) =>
      win.endedIn === contest.venue && !isRemoved(contest.venue, win) && (!win.day || win.onTime);
    return wins[0] && isRemoved(contest.venue, wins[0]) ? wins.find(isStanding) : wins[0];
  }

  /** A player presses a contest's card, or deals its cards. */
  function press(contest, player) {
    if (!isOpen(contest)) return;
    gamesOf(player)
      .find((game) => fits(contest, game) && !game.endedAt)
      ?.playedFor.add(contest);
    submit(contest, earlierWin(contest, player));
  }

  /** Asking for the daily card brings in a win of today's or yesterday's deal from elsewhere. */
  function carry(venue, player) {
    for (const contest of model.contests.filter((c) => c.venue === venue && [0, 1].includes(today(venue) - c.day))) {
      if (contest.entries.some((entry) => entry.won && entry.player === player)) continue;
      submit(
        contest,
        winsOf(contest, player)
          .filter(({ onTime }) => onTime)
          .sort(byMerit)[0],
      );
    }
  }

  function deal(game) {
    const abandoned = game.inRun && gamesOf(game.player).find(({ inRun, endedAt }) => inRun && !endedAt);
    if (abandoned) [abandoned.inRun, model.runs[game.player]] = [false, undefined];
    model.games.push(game);
  }

  function countInRun({ player, won, practice, endedIn, endedAt }) {
    const run = model.runs[player] ?? { player, endedAt, length: 0 };
    model.runs[player] = won && !practice ? run : undefined;
    if (!model.runs[player]) return;
    run.length++;
    if (endedIn && !isRemoved(endedIn, run)) model.shownRuns[endedIn + player] = { run, length: run.length };
  }

  /** Every game here is played at one go, so its time is that of one gap. */
  function finish(game, result) {
    const seconds = Math.min((now() - game.dealtAt) / 1000, 120);
    Object.assign(game, result, {
      endedAt: now(),
      seconds,
      score: 520 + Math.floor(1000 - 2 * result.moves - seconds / 2),
    });
    game.onTime = countsForDay(game);
    const contests = model.contests.filter((c) => fits(c, game) && (c.venue === game.endedIn || game.playedFor.has(c)));
    const isRunning = (c) => c.venue === game.endedIn && isOpen(c) && !(c.day > today(c.venue));
    const isLive = (c) => isRunning(c) || (game.playedFor.has(c) && isInTime(c, game));
    game.practice = Boolean(game.seen || game.pasted || contests.some((c) => isLive(c) && copies(c, game)));
    for (const contest of contests) submit(contest, game);
    if (game.inRun) countInRun(game);
  }

  function takeOut(contest, player) {
    contest.entries = contest.entries.filter((entry) => entry.player !== player);
    if (contest.duel?.includes(player)) Object.assign(contest, { duel: undefined, cancelled: true });
  }

  function remove(venue, player, ban) {
    removedAt[venue + player] = now();
    delete model.shownRuns[venue + player];
    for (const contest of model.contests.filter((held) => held.venue === venue)) {
      const struck = contest.entries.filter((entry) => entry.player === player && entry.line);
      for (const entry of struck) entry.won = false;
      if (struck.length > 0) contest.wasWon &&= contest.entries.some(({ won }) => won);
      if (ban) takeOut(contest, player);
    }
    if (!ban) return;
    banned.add(venue + player);
    delete model.reminders[venue + player];
  }

  function liftBan(venue, player) {
    if (banned.delete(venue + player)) removedAt[venue + player] = now();
  }

  function forget(player) {
    model.forgotten.push(...gamesOf(player));
    model.games = model.games.filter((game) => game.player !== player);
    for (const table of [model.runs, model.shownRuns, model.reminders]) {
      for (const key of Object.keys(table)) if (key.endsWith(player)) delete table[key];
    }
    for (const contest of model.contests) takeOut(contest, player);
  }

  function reschedule(server, schedule) {
    earliestDay[server] = today(server);
    model.schedules[server] = schedule;
    for (let day = earliestDay[server]; day < today(server); day++) cutShort.add(day);
  }

  /** The days in a row up to `last`. Nothing where a day that was cut short, and is excused, may have a part in it. */
  function daysInARow(isWon, last) {
    let first = last;
    while (isWon(first)) first--;
    return [...cutShort].some((day) => day >= first) ? undefined : last - first;
  }

  function streakOf(venue, player) {
    const days = gamesOf(player).flatMap(({ won, onTime, day }) => (won && onTime ? day : []));
    const unfinished = gamesOf(player).filter((game) => !game.endedAt && countsForDay(game));
    const last = Math.max(Math.min(today(venue), ...unfinished.map(({ day }) => day)) - 1, ...days);
    return daysInARow((day) => days.includes(day), last);
  }

  function serverStreak(venue) {
    const isWon = (day) => model.contests.some((c) => c.venue === venue && c.day === day && c.wasWon);
    return daysInARow(isWon, today(venue) - Number(!isWon(today(venue))));
  }

  function calendarState(venue, player, day) {
    const games = gamesOf(player).filter((game) => game.day === day);
    if (games.some(({ won }) => won)) return games.some(({ won, onTime }) => won && onTime) ? 'won' : 'late';
    return games.length > 0 ? 'tried' : day === today(venue) ? 'open' : 'missed';
  }

  /** The winner, `nobody`, or `undecided`. */
  function outcome(contest) {
    const { duel, entries, cancelled } = contest;
    if (isOpen(contest) && !duel?.every((player) => entries.some((e) => e.player === player))) return 'undecided';
    return standings(contest).find(([player]) => !cancelled && (duel?.includes(player) ?? true))?.[0] ?? 'nobody';
  }

  const isNews = (contest) =>
    outcome(contest) !== 'undecided' &&
    !contest.cancelled &&
    contest.entries.some(({ player }) => contest.deals.length > 1 || contest.duel?.includes(player));

  const changes = { press, carry, deal, finish, remove, liftBan, forget, reschedule };
  const questions = {
    today,
    isOpen,
    isBanned,
    fits,
    gamesOf,
    standings,
    outcome,
    isNews,
    streakOf,
    serverStreak,
    calendarState,
  };
  return Object.assign(model, changes, questions);
}
