import type * as english from '../en/study.ts';
import { moves, number, plural } from './counts.ts';

export const studyText: typeof english.studyText = {
  history: {
    title: 'Tus partidas terminadas',
    none: 'Aún no has terminado ninguna partida.',
    noneInTournament: 'No terminaste ningún reparto de este torneo.',
    won: 'ganada',
    givenUp: 'abandonada',
    review: 'Analizar una partida…',
    tryAgain: 'Reintentar una…',
    newer: 'Nuevas',
    older: 'Antiguas',
    deals: 'Repartos',
    games: 'Partidas',
    dealRange: (first, last) => `Del #${first} al #${last}`,
    states: {
      won: 'ganados',
      practice: 'de práctica',
      givenUp: 'abandonados',
      unfinished: 'sin terminar',
      untried: 'sin jugar',
    },
    lowerPlayed: '« N.º menor',
    higherPlayed: 'N.º mayor »',
    goTo: 'Ir a…',
    goToTitle: 'Ir a un reparto',
    goToLabel: 'Número del reparto',
    notADeal: (typed, highest) =>
      `**${typed}** no es un número de reparto. Escribe un número del 1 al ${number(highest)}.`,
    playDeal: (deal) => `Jugar ${deal}`,
  },

  verdict: {
    winnable: (count) => `Se puede ganar, en cerca de ${moves(count)}`,
    inOrder: 'Se puede ganar: todas las cartas pueden ir directo a la base',
    assumed: (game, cells) =>
      `Lo interpreté como ${game} con ${plural(cells, { one: '# celda libre', other: '# celdas libres' })}.`,
    lost: 'No se puede ganar',
    unknown: 'No sé si se puede ganar',
    marked: 'Tu partida con estas cartas es ahora una partida de práctica.',
  },

  stats: {
    none: 'Aún no hay partidas terminadas. `/freecell play` empieza una.',
    played: (played, won, rate) => `Partidas **${number(played)}** · Ganadas **${number(won)}** · **${rate}**`,
    wins: (ranked, practice) => `Victorias que puntúan **${number(ranked)}** · De práctica **${number(practice)}**`,
    inARow: (now, longest) => `Victorias seguidas **${number(now)}** · Récord **${number(longest)}**`,
    streak: (now, longest) => `Racha diaria **${number(now)}** · Récord **${number(longest)}**`,
    bestScore: (score) => `Mejor puntuación **${number(score)}**`,
    records: (count, time) => `Menos jugadas **${number(count)}** · Mejor tiempo **${time}**`,
    unfinished: (count) =>
      plural(count, { one: '# partida en curso, aún sin contar', other: '# partidas en curso, aún sin contar' }),
    otherGame: (game, won, played) => `${game}: ganó ${number(won)} de ${number(played)}`,
    recent: (scores) => `Puntos de las últimas victorias, de la más antigua a la más reciente: ${scores}`,
  },

  replay: {
    open: 'Repetición',
    noMoves: 'No hiciste ninguna jugada.',
    yourMoves: 'Tus jugadas:',
    fileName: 'jugadas.txt',
    asFile: 'Tus jugadas no caben en un mensaje, así que van en un archivo.',
    withAutoPlay: 'Para jugarlas de nuevo, usa `/freecell move` con el autojuego activado.',
    withoutAutoPlay: 'Para jugarlas de nuevo, usa `/freecell move` con el autojuego desactivado.',
    watchOwn: 'Ver mi partida',
    watchSolver: 'Ver jugar al programa',
    watchEntry: 'Ver una partida',
    aboutEntries: 'Como moderador, puedes ver cualquier partida de esta competición.',
    noWin: 'No ganó',
    solver: 'El programa',
    alt: (count) => `Una repetición animada de ${moves(count)}.`,
    noFiles: 'No puedo adjuntar archivos ni animaciones en este canal.',
  },
};
