import type * as english from '../en/contests.ts';
import { and, days, number, plural } from './counts.ts';

export const contestsText: typeof english.contestsText = {
  standings: {
    tiers: { random: 'Zufällige Spiele', chosen: 'Selbst gewählte Spiele', practice: 'Übungsspiele' },
    ranked: 'Gewertet',
    bestRun: (count) => `Rekord: ${number(count)} in Folge`,
    nobody: 'Noch hat niemand gewonnen.',
    nobodyWon: 'Niemand hat gewonnen.',
    more: (count) => `und ${number(count)} mehr`,
  },

  boards: {
    best: (game) => `Bestenliste: ${game}`,
    month: (month, game) => `${month}: ${game}`,
    daily: (day) => `Spiel des Tages, ${day}`,
    week: (monday, sunday) => `Woche vom ${monday} bis ${sunday}`,
    streak: 'Tagesserien',
    run: (game) => `Siege in Folge: ${game}`,
    challenge: 'Rangliste des Wettstreits',
    tournament: 'Rangliste des Turniers',
    empty: 'Auf dieser Liste steht niemand.',
    about: {
      best: 'Der beste Sieg jeder Person hier. Zufällige Spiele aus `/freecell new` stehen vorn.',
      month: 'Der beste Sieg jeder Person im Monat. Zufällige Spiele aus `/freecell new` stehen vorn.',
      deal: 'Der beste Sieg jeder Person in diesem Spiel.',
      daily: 'Der beste Sieg jeder Person an diesem Tag. `/freecell daily` teilt das heutige Spiel aus.',
      week: 'Die fünf besten Ergebnisse jeder Person in `/freecell daily`, von Montag bis Sonntag.',
      streak: 'Siege in Folge in `/freecell daily`, bis heute oder gestern.',
      run: 'In Folge gewonnene zufällige Spiele aus `/freecell new`. Leichte zählen nicht. Die Folge endet, wenn du aufgibst, neu startest, Hilfe nimmst oder ein Spiel überspringst.',
      contest: 'Wer schneller und mit weniger Zügen gewinnt, bekommt mehr Punkte.',
    },
    ownBests: 'Deine besten Ergebnisse',
    noBests: 'Noch keine. Gewinne dafür eine Partie aus `/freecell new`.',
    perServer: 'Jeder Server hat eigene Bestenlisten. Nutze diesen Befehl dort, um sie zu sehen.',
  },

  contest: {
    terms: 'Nur du siehst deine Partie. Die Uhr lässt sich nicht anhalten.',
    closes: (when) => `Endet ${when}.`,
    closed: 'Dieser Wettstreit ist vorbei. Du kannst seine Karten trotzdem noch spielen.',
    won: (name, game) => `**${name}** hat **${game}** gewonnen`,
    streak: (count) => `Tagesserie: ${days(count)}`,
  },

  challenge: {
    title: (game) => `Wettstreit: ${game}`,
    duel: (challenger, opponent) => `**${challenger}** fordert ${opponent} heraus. Alle dürfen mitspielen.`,
    states: {
      notStarted: 'hat noch nicht begonnen',
      unfinished: 'wurde nicht fertig',
      givenUp: 'hat aufgegeben',
      removed: 'von der Moderation entfernt',
    },
    playing: (home) => `spielt gerade, ${home} von 52 Karten abgelegt`,
    started: (home) => `macht Pause, ${home} von 52 Karten abgelegt`,
    reasons: {
      practice: 'Ein gewerteter Sieg schlägt einen Übungssieg, egal mit wie vielen Punkten.',
      score: 'Die höhere Punktzahl gewinnt.',
      tieBreak: 'Bei gleichen Punkten entscheiden erst weniger Züge, dann die kürzere Zeit, dann der frühere Sieg.',
    },
    duelOff: 'Dieses Duell fällt aus, weil eine der beiden Personen nicht mehr teilnimmt.',
    lost: 'Achtung: Dieses Spiel ist **unlösbar**. Der Löser hat es bewiesen.',
    secret: 'Ein lösbares Spiel. Seine Nummer siehst du, wenn du fertig bist.',
    winner: (name) => `**${name}** gewinnt den Wettstreit`,
    duelWinner: (name) => `**${name}** gewinnt das Duell`,
    draw: 'Das Duell endet unentschieden: Niemand hat gewonnen',
  },

  tournament: {
    title: (game) => `Turnier: ${game}`,
    about: (count) =>
      `${plural(count, { one: '# lösbares Spiel', other: '# lösbare Spiele' })}, je ein Versuch und keine Tipps. Erst zählen die Siege, dann die Punkte.`,
    alt: (count) => `Ein Pokal und ${plural(count, { one: '# verdecktes Spiel', other: '# verdeckte Spiele' })}.`,
    nobody: 'Noch hat niemand ein Spiel gewonnen.',
    winner: (name) => `**${name}** gewinnt das Turnier`,
    noWinner: 'Das Turnier endete ohne Sieger',
    podiumAlt: (scores) => `Ein Siegerpodest mit den Punktzahlen ${scores}.`,
    cancelled: 'Die Moderation hat dieses Turnier abgebrochen.',
    deals: (numbers) => `Die Spiele waren ${numbers}.`,
    watch: 'Einen Sieg ansehen…',
    round: (round) => `Spiel ${round}`,
    ownGames: 'Meine Partien',
    askCancel: 'Dieses Turnier abbrechen? Es endet sofort und ohne Sieger.',
    yesCancel: 'Ja, abbrechen',
    keep: 'Laufen lassen',
  },

  finishes: {
    won: (name, score) => `**${name}** hat mit ${number(score)} gewonnen`,
    leads: (name, score) => `★ **${name}** führt mit ${number(score)}`,
    earlier: (count) =>
      plural(count, { one: '# früherer Sieg wird nicht angezeigt.', other: '# frühere Siege werden nicht angezeigt.' }),
    none: 'Die Siege, die hier standen, wurden entfernt.',
  },

  reminders: {
    remindMe: 'Erinnere mich',
    turnOff: 'Nicht mehr erinnern',
    isOn: 'An Tagen, an denen du noch nicht gespielt hast, pinge ich dich hier vier Stunden vor Schluss an. Wenn du drei Erinnerungen in Folge ignorierst, höre ich damit auf.',
    isOff: 'Ich erinnere dich hier nicht mehr.',
    reminder: (when) => `Zeit für das heutige FreeCell-Spiel! Ende: ${when}.`,
  },

  calendar: {
    open: 'Kalender',
    title: (month) => `Deine Tagesspiele: ${month}`,
    states: {
      won: 'Gewonnen',
      late: 'Nachgeholt',
      tried: 'Versucht',
      missed: 'Verpasst',
      open: 'Heute',
    },
    about:
      'Du kannst jeden vergangenen Tag nachholen. Ein später Sieg füllt deinen Kalender, zählt aber nicht für Serien oder Ranglisten.',
    play: (first, last) => `Einen Tag spielen: ${first} bis ${last}`,
  },

  daily: {
    title: (day) => `FreeCell des Tages, ${day}`,
    about: 'Jeden Tag ein lösbares Spiel, für alle dasselbe.',
    alt: (day) => `Ein Kalenderblatt vom ${day} zwischen Spielkarten.`,
    ownWin: (score, effort) => `Heute gewonnen: **${number(score)}** · ${effort}`,
    notYet: 'Heute hast du noch nicht gewonnen.',
    ownStreak: (count) => `Deine Serie: **${days(count)}**`,
    serverStreak: (count) => `Serie des Servers: **${days(count)}**`,
    champion: (name, score) => `**${name}** gewinnt die Woche mit **${number(score)}**`,
    today: 'Rangliste',
    yesterday: 'Gestern',
    playingNow: 'Gerade am Spielen',
    progress: (name, home) => `${name} · ${home} von 52 Karten abgelegt`,
    tried: (count) =>
      plural(count, {
        one: '# Person hat es versucht und noch nicht gewonnen.',
        other: '# Personen haben es versucht und noch nicht gewonnen.',
      }),
    winner: (name, score) => `${name} hat mit **${number(score)}** gewonnen`,
    finishers: (names) => `Ebenfalls gewonnen: ${and(names)}`,
    others: (count) => plural(count, { one: '# weitere Person', other: '# weitere' }),
    next: (time, when) => `Ende: ${time}, ${when}.`,
    pin: 'Hefte diese Nachricht an. Ihr Knopf gilt jeden Tag.',
    post: 'Zum Anheften posten',
    watchWinner: 'Den Sieg von gestern ansehen',
  },
};
