import type * as english from '../en/help.ts';
import { or } from './counts.ts';

export const helpText: typeof english.helpText = {
  help: {
    topic: 'Tema',
    next: (title) => `${title} ›`,
    titles: {
      rules: 'Reglas',
      controls: 'Controles',
      scoring: 'Puntos y clasificación',
      more: 'Más formas de jugar',
      games: 'Otros juegos',
    },
    rulesAlt: 'Una mesa con cinco flechas numeradas, una por cada regla de abajo.',
    pages: {
      rules: `**Lleva todo arriba a la derecha.**
1. Cada palo sube a la **base** en orden, del as al rey.
2. Una carta va sobre la inmediata superior del otro color.
3. Una **celda** guarda una carta.
4. Una **serie** en orden se mueve junta si hay celdas libres.
5. Una **columna vacía** admite cualquier carta o serie.`,
      controls: `Los botones bajo la imagen son las cuatro celdas y luego la última carta de cada columna.
- **Toca una carta** para moverla. Va a la base si puede; si no, sobre otra carta, a una columna vacía o a una celda.
- ¿La querías en otro lugar? Toca un botón **→**. **Otras jugadas** lista las demás jugadas válidas.
- La serie más larga que puedes mover es el número de celdas vacías más una, y el doble por cada otra columna vacía.
- **↶** deshace una jugada y **↷** la rehace.
- Tras cada jugada, el **autojuego** sube las cartas que ya no necesitas.
- **Pista** muestra una jugada ganadora. Si la partida está perdida, **Volver** regresa a donde aún podías ganar.
- **Escribir** hace varias jugadas a la vez: \`35\` es de la columna 3 a la 5, \`3a\` de la columna 3 a la celda a, y \`5h\` de la columna 5 a la base. También vale \`6♠ a 7♥\`.
- En **Más** puedes pausar, reiniciar, pedir otro reparto y cambiar tus ajustes.
El azul marca la última jugada, el morado una pista, y una esquina dorada las próximas cartas para la base.
Cada jugada se guarda, y \`/freecell play\` recupera tu partida.`,
      scoring: `Ganas **10 por cada carta en la base**. La victoria suma **1000, menos 2 por jugada y 1 por cada 2 segundos**.
- Una serie cuenta como una jugada, igual que deshacer o rehacer. El autojuego es gratis.
- El reloj cuenta como mucho dos minutos entre jugadas. En una competición no se puede pausar.
- El **par** son las jugadas que necesitó el programa.
Una partida **puntúa** salvo que hayas tenido ayuda, hayas visto antes sus cartas, o hayas pegado o copiado sus jugadas. Entonces es una **partida de práctica**, que no marca récords y queda al final. \`/leaderboard\` muestra primero los repartos al azar, luego los elegidos por número y después la práctica.
Las **victorias seguidas** cuentan las que puntúan en repartos al azar, salvo si pediste uno fácil. La cuenta termina si te rindes, reinicias, recibes ayuda o pides otro reparto al azar antes de ganar.`,
      more: `- \`/freecell daily\` es un reparto al día, igual para todos. Gana cada día para hacer racha. En **Calendario** puedes jugar los días que te perdiste.
- \`/freecell puzzle\` te reta a ganar en pocas jugadas.
- \`/freecell challenge\` publica un reparto para el canal o para un rival.
- \`/freecell history\` lista tus partidas terminadas. **Análisis** muestra dónde perdiste jugadas y un camino mejor.
- \`/freecell position\` dice si se puede ganar el tablero que pegues.
- \`/freecell-admin\` permite a los moderadores publicar el reparto del día y organizar torneos.
- \`/freecell forget\` borra tus partidas, puntuaciones y ajustes.`,
      games: 'Elige uno con la opción `game` de `/freecell new`, o en `/freecell settings`.',
    },
    layout: (game, columns, cells) => `**${game}**: ${columns} columnas y ${or(cells)} celdas.`,
    dealtCells: (count) => `El reparto llena ${count}.`,
    build: { alternateColours: 'Se baja alternando colores.', sameSuit: 'Se baja por el mismo palo.' },
    emptyColumn: {
      anyCard: 'Una columna vacía admite cualquier carta.',
      kingsOnly: 'Una columna vacía solo admite un rey, y no alarga las series.',
    },
  },
};
