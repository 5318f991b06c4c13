/** Made-up words for moves, from four languages at once so that they can get in each other's way. */
export const OTHER_WORDS = {
  from: ['de', 'da', 'von'],
  heading: ['solución'],
  to: ['a', 'à', 'para', 'sur', 'dans', 'en', 'auf', 'in', 'nach', 'zum'],
  home: ['base', 'fundação', 'pile d’arrivée', 'nach Hause', 'Zielstoß'],
  cell: ['celda', 'célula', 'cellule', 'case libre', 'Zelle', 'freie Zelle'],
  column: ['columna', 'Spalte'],
  emptyColumn: ['columna vacía', 'leere Spalte'],
  filler: ['la', 'una', 'une', 'a', 'o', 'eine', 'cartas'],
};
