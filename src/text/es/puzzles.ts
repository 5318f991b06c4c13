import type * as english from '../en/puzzles.ts';
import { moves, number, plural } from './counts.ts';

export const puzzlesText: typeof english.puzzlesText = {
  puzzles: {
    title: (count) => `Gana en ${count}`,
    level: (level) => `Nivel ${level}`,
    daily: (day) => `Problema del ${day}`,
    ending: 'De tu partida',
    movesLeft: (count) => plural(count, { one: 'Queda # jugada', other: 'Quedan # jugadas' }),
    news: {
      goal: (count) => `Lleva todo a la base en ${moves(count)}`,
      right: (move) => `✓ ${move}`,
      rightSoFar: 'Aún puedes ganar a tiempo',
      wrong: (count) => `Así ya no ganas en ${count}`,
      shown: (move) => `Solución: ${move}`,
      solved: '¡Resuelto!',
      firstTry: '¡Resuelto al primer intento!',
    },
    detail: {
      goal: 'Ganas cuando ninguna carta tapa a otra menor.',
      elsewhere: '¿Iba a otro sitio? Toca un botón →. Es gratis.',
      wrong: 'Reintentar deshace esa jugada.',
      shown: 'Haz esa jugada para ver cómo sigue.',
      newLevel: (level) => `Ahora estás en el nivel ${level}.`,
      firstTryCounts: 'Acierta al primer intento para subir de nivel.',
      tomorrow: 'Hay uno nuevo cada día.',
      saved: (count) => `Te ahorras ${moves(count)} frente a tu partida.`,
    },
    showMe: 'Ver solución',
    next: 'Siguiente problema',
    today: 'Problema de hoy',
    tryEnding: 'Intentarlo como problema',
    solvers: (count) =>
      plural(count, {
        one: '# persona resolvió el problema al primer intento.',
        other: '# personas resolvieron el problema al primer intento.',
      }),
    shorterEnding: (taken, enough) => `Tus últimas ${moves(taken)} podrían haber sido ${enough}.`,
    stats: (level, solved, tried) =>
      `Nivel de problemas **${level}** · ${number(solved)} de ${number(tried)} al primer intento`,
    live: {
      dragElsewhere: 'Si la tocaste, aún puedes arrastrar esa carta a otro sitio.',
      takeBackFirst: 'Primero deshaz la jugada errónea.',
      open: 'Problema',
    },
  },
};
