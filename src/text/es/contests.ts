import type * as english from '../en/contests.ts';
import { and, days, number, plural } from './counts.ts';

export const contestsText: typeof english.contestsText = {
  standings: {
    tiers: { random: 'Repartos al azar', chosen: 'Repartos elegidos', practice: 'Práctica' },
    ranked: 'Partidas que puntúan',
    bestRun: (count) => `Récord de victorias seguidas: ${number(count)}`,
    nobody: 'Nadie lo ha ganado todavía.',
    nobodyWon: 'Nadie lo ganó.',
    more: (count) => `y ${number(count)} más`,
  },

  boards: {
    best: (game) => `Mejores puntuaciones: ${game}`,
    month: (month, game) => `${game}: ${month}`,
    daily: (day) => `Reparto del día, ${day}`,
    week: (monday, sunday) => `Semana del ${monday} al ${sunday}`,
    streak: 'Rachas diarias',
    run: (game) => `Victorias seguidas: ${game}`,
    challenge: 'Clasificación del desafío',
    tournament: 'Clasificación del torneo',
    empty: 'No hay nadie en esta clasificación.',
    about: {
      best: 'La mejor victoria de cada persona aquí. Van primero los repartos al azar de `/freecell new`.',
      month: 'La mejor victoria del mes de cada persona. Van primero los repartos al azar de `/freecell new`.',
      deal: 'La mejor victoria de cada persona en este reparto.',
      daily: 'La mejor victoria del día de cada persona. `/freecell daily` da el reparto de hoy.',
      week: 'Las cinco mejores puntuaciones de cada persona en `/freecell daily`, de lunes a domingo.',
      streak: 'Victorias seguidas en `/freecell daily`, hasta hoy o ayer.',
      run: 'Repartos al azar de `/freecell new` ganados seguidos. Los fáciles no cuentan. La racha termina si te rindes, reinicias, recibes ayuda o te saltas un reparto.',
      contest: 'Ganar más rápido y con menos jugadas da más puntos.',
    },
    ownBests: 'Tus mejores puntuaciones',
    noBests: 'Aún no hay. Gana una partida de `/freecell new` para tener una.',
    perServer: 'Cada servidor tiene sus clasificaciones. Usa este comando allí para verlas.',
  },

  contest: {
    terms: 'Solo tú ves tu partida. El reloj no se puede pausar.',
    closes: (when) => `Cierra ${when}.`,
    closed: 'Este desafío terminó. Todavía puedes jugar su reparto.',
    won: (name, game) => `**${name}** ganó **${game}**`,
    streak: (count) => `Racha diaria: ${days(count)}`,
  },

  challenge: {
    title: (game) => `Desafío: ${game}`,
    duel: (challenger, opponent) => `**${challenger}** desafía a ${opponent}. Cualquiera puede unirse.`,
    states: {
      notStarted: 'no ha empezado',
      unfinished: 'no terminó',
      givenUp: 'se rindió',
      removed: 'retirado por un moderador',
    },
    playing: (home) => `jugando ahora, ${home} de 52 cartas en la base`,
    started: (home) => `descansando, ${home} de 52 cartas en la base`,
    reasons: {
      practice: 'Una victoria que puntúa supera a una de práctica, sin importar los puntos.',
      score: 'Gana la puntuación más alta.',
      tieBreak:
        'Hay empate a puntos, así que gana quien hizo menos jugadas, luego quien tardó menos y luego quien ganó antes.',
    },
    duelOff: 'Este duelo se anuló porque uno de sus jugadores ya no participa.',
    lost: 'Ojo: este reparto **no tiene solución**. El programa lo ha demostrado.',
    secret: 'Un reparto con solución. Verás su número al terminar.',
    winner: (name) => `**${name}** gana el desafío`,
    duelWinner: (name) => `**${name}** gana el duelo`,
    draw: 'El duelo acaba en empate: ninguno de los dos ganó',
  },

  tournament: {
    title: (game) => `Torneo de ${game}`,
    about: (count) =>
      `${plural(count, { one: '# reparto', other: '# repartos' })} con solución, con un intento en cada uno y sin pistas. Gana quien logre más victorias y, si hay empate, más puntos.`,
    alt: (count) => `Un trofeo y ${plural(count, { one: '# reparto oculto', other: '# repartos ocultos' })}.`,
    nobody: 'Nadie ha ganado aún un reparto.',
    winner: (name) => `**${name}** gana el torneo`,
    noWinner: 'El torneo terminó sin ganador',
    podiumAlt: (scores) => `Un podio con las puntuaciones ${scores}.`,
    cancelled: 'Un moderador canceló este torneo.',
    deals: (numbers) => `Los repartos fueron ${numbers}.`,
    watch: 'Ver una victoria…',
    round: (round) => `Reparto ${round}`,
    ownGames: 'Mis partidas',
    askCancel: '¿Cancelar este torneo? Termina ahora mismo, sin ganador.',
    yesCancel: 'Sí, cancelar',
    keep: 'Mantenerlo',
  },

  finishes: {
    won: (name, score) => `**${name}** ganó con ${number(score)}`,
    leads: (name, score) => `★ **${name}** lidera con ${number(score)}`,
    earlier: (count) =>
      plural(count, { one: 'No se muestra # victoria anterior.', other: 'No se muestran # victorias anteriores.' }),
    none: 'Las victorias que aparecían aquí se eliminaron.',
  },

  reminders: {
    remindMe: 'Recordármelo',
    turnOff: 'No avisarme',
    isOn: 'Los días en que no hayas jugado, te mencionaré aquí cuatro horas antes de que cierre el reparto. Dejaré de hacerlo si ignoras tres avisos seguidos.',
    isOff: 'No te enviaré recordatorios aquí.',
    reminder: (when) => `¡Te espera el reparto de FreeCell de hoy! Cierre: ${when}.`,
  },

  calendar: {
    open: 'Calendario',
    title: (month) => `Tus repartos del día: ${month}`,
    states: {
      won: 'Ganado',
      late: 'Ganado tarde',
      tried: 'Intentado',
      missed: 'Sin jugar',
      open: 'Hoy',
    },
    about:
      'Puedes jugar cualquier día pasado. Si lo ganas tarde, se marca en tu calendario, pero no cuenta para rachas ni clasificaciones.',
    play: (first, last) => `Jugar un día: del ${first} al ${last}`,
  },

  daily: {
    title: (day) => `FreeCell del día, ${day}`,
    about: 'Un reparto con solución al día, el mismo para todos.',
    alt: (day) => `Una hoja de calendario del ${day}, entre naipes.`,
    ownWin: (score, effort) => `Hoy ganaste: **${number(score)}** · ${effort}`,
    notYet: 'Hoy aún no has ganado.',
    ownStreak: (count) => `Tu racha: **${days(count)}**`,
    serverStreak: (count) => `Racha del servidor: **${days(count)}**`,
    champion: (name, score) => `**${name}** gana la semana con **${number(score)}**`,
    today: 'Clasificación',
    yesterday: 'Ayer',
    playingNow: 'Jugando ahora',
    progress: (name, home) => `${name} · ${home} de 52 cartas en la base`,
    tried: (count) =>
      plural(count, {
        one: '# persona lo ha intentado y aún no gana.',
        other: '# personas lo han intentado y aún no ganan.',
      }),
    winner: (name, score) => `${name} ganó con **${number(score)}**`,
    finishers: (names) => `También ${plural(names.length, { one: 'ganó', other: 'ganaron' })} ${and(names)}`,
    others: (count) => `${number(count)} más`,
    next: (time, when) => `Hora de cierre: ${time}, ${when}.`,
    pin: 'Fija este mensaje. Su botón sirve todos los días.',
    post: 'Publicar para fijar',
    watchWinner: 'Ver al ganador de ayer',
  },
};
