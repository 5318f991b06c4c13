import type * as english from '../en/refusals.ts';
import { moves, or, plural } from './counts.ts';

export const refusalsText: typeof english.refusalsText = {
  refusals: {
    noGame: 'No tienes ninguna partida en curso.',
    noLiveTable: 'La mesa en vivo está desactivada aquí. Puedes seguir con los botones.',
    privateGame: 'Esa partida es privada, así que no se puede ver.',
    gameGone: 'Ya no tengo esa partida.',
    stillPlaying: 'Esa partida aún no ha terminado.',
    noDealFound: 'No encontré a tiempo un reparto así. Inténtalo de nuevo.',
    noSuchContest: 'Esa competición no existe aquí. Empieza otra con `/freecell challenge`.',
    ownOpponent: 'No puedes ser tu propio rival. Elige a otra persona, o a nadie para un desafío abierto.',
    botOpponent: 'Un bot no puede jugar. Elige a una persona, o a nadie para un desafío abierto.',
    nobodyToDuel: 'Tu rival no puede ver este chat. Publica el duelo donde estén los dos.',
    cannotPost:
      'Aquí Discord solo te muestra a ti mis respuestas, así que no publiqué nada. Necesitas el permiso Usar aplicaciones externas.',
    notYourDuel: 'Solo sus dos jugadores pueden pedir la revancha. Empieza tu duelo con `/freecell challenge`.',
    duelUndecided: 'Este duelo aún no se ha decidido. Podrás pedir la revancha cuando termine.',
    tooManyContests: 'Hay demasiados desafíos abiertos aquí. Inténtalo cuando hayan cerrado algunos.',
    banned:
      'Un moderador te vetó en las clasificaciones y competiciones de este servidor. Puedes seguir jugando por tu cuenta.',
    opponentBanned: 'Esa persona no puede participar en las competiciones de este servidor.',
    notPlayedHere: 'Solo muestro las estadísticas de otra persona donde haya terminado una partida.',
    remindersFull: 'La lista de recordatorios de este servidor está llena.',
    needsChannel: 'Aún no hay publicación diaria. Indica un canal en `channel` para activarla.',
    notWon: 'Solo se puede compartir la victoria de un reparto numerado.',
    rematchPosted: 'La revancha ya está publicada en este canal.',
    oneTry:
      'En un torneo tienes un solo intento por reparto. Toca **Jugar el siguiente** en el mensaje del torneo para continuar.',
    allPlayed: 'Ya jugaste todos los repartos de este torneo. Su mensaje mostrará el resultado.',
    tournamentFull: 'Este torneo está completo.',
    tournamentOver: 'Ese torneo ya terminó.',
    wonAlready: 'Ya ganaste este reparto, y esa victoria ya cuenta.',
    justShared: 'Acabas de compartir eso.',
    scoreRemoved: 'Un moderador quitó esa puntuación de este servidor, así que no se puede compartir aquí.',
    noSolverWin: 'El programa no encontró cómo ganar ese reparto, así que no tiene partida que mostrar.',
    noShorterEnding: 'No puedo demostrar un final más corto para esa partida.',
    notForExercises: 'Eso no se puede hacer con una lección ni con un problema.',
    noWinToWatch: 'No tengo ninguna victoria de ese reparto para mostrar.',
    replayOnItsWay: 'Esa repetición está en camino.',
    alreadyWon: 'Todas las cartas de ese tablero ya están en la base.',
    promptUsed: 'Esa pregunta ya se respondió, así que nada cambió.',
    notModerator: 'Para eso necesitas el permiso Gestionar servidor.',
    notSetUp: 'Este servidor no tiene publicación diaria.',
    tooFast: {
      press: 'Vas más rápido de lo que permito a un jugador.',
      search: 'Pediste muchos repartos, pistas o análisis a la vez.',
      replay: 'Pediste muchas repeticiones a la vez.',
    },
    wait: (seconds) => `Nada cambió. Inténtalo en ${plural(seconds, { one: '# segundo', other: '# segundos' })}.`,
    noSuchCells: (game, choices, cells) => `${game} se juega con ${or(choices)} celdas, no con ${cells}.`,
    withheld: (when) =>
      `Puede que otros aún estén compitiendo con esas cartas, así que todavía no puedo ayudarte con ellas. Inténtalo ${when}.`,
    tooLongToReview: (limit) => `Puedo analizar partidas de hasta ${moves(limit)}.`,
    invalidInput: 'Esa solicitud no es válida, así que nada cambió.',
    ambiguousTimeZone: (typed, zones) => `**${typed}** puede ser ${or(zones)}. Escribe una ciudad o elige de la lista.`,
    noSuchTimeZone: (typed) =>
      `No conozco la zona horaria **${typed}**. Escribe una ciudad grande, como Madrid o Lima, y elige de la lista.`,
  },

  trouble: {
    busy: 'Ahora tengo demasiado trabajo, y nada cambió. Inténtalo de nuevo en un momento.',
    unknown: 'No conozco ese control, así que nada cambió. `/freecell play` recupera tu partida.',
    retired: 'Ese botón ya no sirve. Esta es tu partida.',
    damaged: 'No puedo leer un registro que hace falta para esto. Lo dejé intacto. Avisa a quien administra este bot.',
    newer:
      'Un registro que hace falta para esto lo guardó una versión más nueva del bot. Lo dejé intacto. Avisa a quien administra este bot.',
    database: 'Mi base de datos no responde. Todas las jugadas que viste están guardadas. Inténtalo en un momento.',
    failed: 'Algo falló por mi parte. Todas las jugadas que viste están guardadas. Inténtalo en un momento.',
    seeBelow: 'Listo. Mira abajo.',
    forcedPrivate: 'En este servidor, Discord solo te muestra a ti mis respuestas.',
  },
};
