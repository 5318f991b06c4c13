import type * as english from '../en/typing.ts';
import { and, cards, number, or, plural } from './counts.ts';

const twice = (named: string[]) => `${and(named)} ${plural(named.length, { one: 'está', other: 'están' })} dos veces`;

const missing = (named: string[]) => `${and(named)} no ${plural(named.length, { one: 'aparece', other: 'aparecen' })}`;

const howToType =
  'Escribe dónde está la carta y luego adónde va: `3a` mueve de la columna 3 a la celda a, `a5` de la celda a a la columna 5, y `5h` de la columna 5 a la base. También vale `6♠ a 7♥`.';

export const typingText: typeof english.typingText = {
  typing: {
    vocabulary: {
      from: ['de', 'del', 'desde'],
      to: ['a', 'al', 'en', 'sobre', 'hacia'],
      home: ['base', 'bases', 'fundación', 'casa'],
      cell: ['celda', 'celda libre', 'casilla', 'casilla libre'],
      column: ['columna'],
      emptyColumn: ['columna vacía', 'vacía', 'hueco'],
      filler: ['la', 'el', 'un', 'una', 'serie', 'escalera', 'baja', 'mueve', 'mover', 'cartas', 'los', 'las'],
      heading: ['solución', 'jugadas', 'movimientos'],
    },
    boardWords: { cells: ['celdas', 'celdas libres'], home: ['base', 'bases'], column: ['columna'], empty: ['vacía'] },
  },

  box: {
    movesTitle: 'Escribe tus jugadas',
    movesLabel: 'Jugadas',
    movesHelp: (limit) =>
      `3a: columna 3 a celda a. 5h: columna 5 a la base. Más de ${limit} a la vez: partida de práctica.`,
    boardTitle: 'Importar una posición',
    boardLabel: 'Tablero',
    boardHelp: 'Pega un tablero copiado del bot, de Freecell Solver o de otro programa.',
    echo: 'Tu texto, para copiar:',
    echoStart: 'El principio de tu texto, para copiar:',
    nothingPlayed: 'No se jugó nada.',
    tooSlow: 'El formulario no se abrió a tiempo. Inténtalo de nuevo.',
  },

  badLine: {
    unreadable: (at, total, word) =>
      `No se jugó nada. No entiendo la jugada ${at} de ${total}, **${word}**.\n${howToType}`,
    illegal: (at, total, word) => `No se jugó nada. La jugada ${at} de ${total}, **${word}**, no es válida.`,
    twoReadings: (one, other) =>
      `No se jugó nada. Eso puede significar **${one}** o **${other}**. Escribe lo que querías decir.`,
    noMovesTyped: `Ahí no encontré ninguna jugada.\n${howToType}`,
    tooLong: (limit) => `No se jugó nada. Puedes escribir hasta ${number(limit)} caracteres a la vez.`,
    boardTyped: 'Eso es un tablero, no una lista de jugadas. Los tableros van en `/freecell position`.',
    noSuchCell: (name, last) => `No hay celda ${name}. Este juego tiene las celdas a–${last}.`,
    noSuchColumn: (name, last) => `No hay columna ${name}. Este juego tiene columnas de la 1 a la ${last}.`,
    noneHome: (suit) => `Aún no hay ninguna carta de ${suit} en la base.`,
    nothingThere: (place) => `No hay ninguna carta en ${place}.`,
    alreadyThere: (card) => `${card} ya está ahí.`,
    notARun: (card, length, asked) => `La serie que acaba en ${card} tiene ${cards(length)}, no ${asked}.`,
    oneCardOnly: 'A la base o a una celda solo puede ir una carta cada vez.',
    takeBackToCell: (card) => `${card} puede bajar de la base a una columna, pero no a una celda.`,
    cellTaken: (card, name, occupant) => `${card} no puede ir a la celda ${name}, donde está ${occupant}.`,
    notDueHome: (card, due) => `${card} no puede subir a la base antes que ${due}.`,
    kingsOnly: (card) => `${card} no puede ir a una columna vacía. En este juego solo puede un rey.`,
    noFit: (card, onto, fitting) => `${card} no puede ir sobre ${onto}. Ahí solo va ${or(fitting)}.`,
    onAce: (card, onto) => `${card} no puede ir sobre ${onto}. Sobre un as no va nada.`,
    runTooLong: (card, length, limit, cells, columns) =>
      `La serie desde ${card} tiene ${cards(length)}, y con ${plural(cells, { one: '# celda libre', other: '# celdas libres' })} y ${plural(columns, { one: '# columna vacía disponible', other: '# columnas vacías disponibles' })} solo puedes mover ${limit}.`,
    buried: (card) => `${card} está debajo de otras cartas.`,
    nowhereToGo: (card) => `No hay ningún lugar libre para ${card}.`,
  },

  badBoard: {
    tooLong: (limit) => `Un tablero admite hasta ${number(limit)} caracteres.`,
    noBoard:
      'Ahí no encontré ninguna carta. Escribe cada una con su valor y su palo, como `QS` o `10♥`, con una columna en cada línea.',
    notACard: (word) => `No reconozco **${word}** como carta. Escríbelas como \`QS\` o \`10♥\`.`,
    twice: (named) => `${twice(named)}.`,
    missing: (named) => `${missing(named)}.`,
    twiceAndMissing: (doubled, absent) => `${twice(doubled)}, y ${missing(absent)}.`,
    rowsOrColumns: 'No distingo las filas de las columnas. Pon cada columna en su línea, empezando con dos puntos.',
    unalignedCard: (card) =>
      `No sé en qué columna está ${card}. Pon cada columna en su línea, empezando con dos puntos.`,
    topRow:
      'La primera fila puede ser las celdas y la base, o parte de las columnas. Pon las celdas en una línea que empiece con `Cells:` y la base en otra que empiece con `Home:`, aunque estén vacías.',
    unknownLabel: (label) =>
      `No sé si **${label}** es una columna, las celdas o la base. Empieza la línea con \`Cells:\` o \`Home:\`, o como las demás columnas.`,
    twoGames: (written, other) => `Ese tablero dice ${written}, pero también se indicó ${other}. Quita uno de los dos.`,
    twoCellCounts: (written, other) =>
      `Ese tablero dice ${written} celdas, pero también se indicaron ${other}. Quita uno de los dos números.`,
    wrongColumnCount: (game, expected, found) =>
      `${game} tiene ${expected} columnas, y ese tablero tiene ${found}. Para una columna vacía, escribe solo dos puntos.`,
    missingColumn: (name) => `Falta la columna ${name}.`,
    tooManyCells: (found, limit) => `Ese tablero usa ${found} celdas, y el juego tiene ${limit}.`,
  },
};
