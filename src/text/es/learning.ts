import type * as english from '../en/learning.ts';

export const learningText: typeof english.learningText = {
  tips: {
    firstGoal: '**Objetivo:** lleva todas las cartas arriba a la derecha, cada palo del as al rey.',
    learn: '¿Primera vez? Aprende en dos minutos.',
    goal: 'Sube todo a la base, empezando por los ases.',
    aces: 'Destapa primero las de esquina dorada.',
    correct: '¿La querías en otro lugar? Toca un botón →.',
    alternateColours: 'Un 6 rojo va sobre un 7 negro, y así.',
    sameSuit: '6♥ va sobre 7♥: mismo palo, una menos.',
    cells: 'En cada celda (arriba a la izq.) cabe una carta.',
    lastCell: 'No quedan celdas. Vacía una o deshaz.',
    progress: (count) => `${count} de 52 cartas en la base`,
  },

  lessons: {
    howToPlay: 'Cómo se juega',
    title: (number, count, name) => `Lección ${number} de ${count}: ${name}`,
    names: {
      home: 'La base',
      stack: 'Apilar',
      cell: 'Celdas libres',
      run: 'Series',
      column: 'Columnas vacías',
    },
    rules: {
      home: 'Para ganar, lleva todas las cartas a la **base** (arriba a la derecha), cada palo en orden desde el as.',
      stack: 'Pon una carta sobre la inmediata superior del **otro color**: 6♠ sobre 7♥.',
      cell: 'Solo se mueve la última carta de una columna: déjala en una **celda libre** (arriba a la izquierda) para alcanzar la de detrás.',
      run: 'Las cartas apiladas en orden son una **serie** y se mueven juntas.',
      column: 'Una **columna vacía** admite cualquier carta o serie, así que conviene vaciar una.',
    },
    live: {
      home: 'Para ganar, lleva todas las cartas a la **base** (a la derecha), cada palo en orden desde el as.',
      cell: 'Solo se mueve la última carta de una columna: déjala en una **celda libre** (a la izquierda) para alcanzar la de detrás.',
    },
    done: {
      home: '¡Muy bien! En una partida real, muchas cartas suben solas.',
      stack: '¡Muy bien! De mayor a menor, el orden es K, Q, J, 10 y así hasta A.',
      cell: '¡Muy bien! Solo hay cuatro celdas: vacíalas cuando puedas.',
      run: '¡Muy bien! Cuantas más celdas vacías, más larga la serie que puedes mover.',
      column: '¡Muy bien! Ya conoces todas las reglas y puedes jugar.',
    },
    prompts: {
      first: (card) => `Toca el botón ${card} de abajo para subir el as.`,
      home: '¿Qué carta sube ahora a la base? Tócala.',
      onto: (onto) => `¿Qué carta va sobre ${onto}? Tócala.`,
      cell: (card) => `${card} estorba. Tócala para llevarla a una celda.`,
      run: (last, onto) => `Toca ${last} para mover toda la serie sobre ${onto}.`,
      clear: (onto) => `Vacía una columna: ¿qué carta va sobre ${onto}?`,
      empty: (last) => `Toca ${last} para llevar su serie a la columna vacía.`,
    },
    mistakes: {
      notDueHome: (card, due) => `${card} no puede subir antes que ${due}.`,
      wrongRank: (card, onto) => `${card} no va justo debajo de ${onto}.`,
      wrongSuit: (card, onto) => `${card} es del mismo color que ${onto}.`,
      wrongCard: (card) => `${card} no te estorba.`,
      markedCard: (card) => `${card} se queda ahí: otra carta va encima.`,
      wrongPlace: (card) => `${card} es la carta correcta, pero ese no es el lugar.`,
      partOfRun: (card) => `Mueve toda la serie, desde ${card}.`,
    },
    takenBack: (card) => `He deshecho esa jugada. Prueba con ${card}.`,
    next: 'Siguiente',
    skip: 'Saltar',
    leave: 'Ir a la partida',
    left: 'Tu partida está abajo. En **Ayuda** tienes estas lecciones y las reglas.',
  },
};
