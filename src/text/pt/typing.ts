import type * as english from '../en/typing.ts';
import { and, cards, number, or, plural } from './counts.ts';

const appear = (named: string[]) => plural(named.length, { one: 'aparece', other: 'aparecem' });

const howToType =
  'Digite onde a carta está e depois para onde ela vai: `3a` move da coluna 3 para a célula a, `a5` da célula a para a coluna 5, e `5h` da coluna 5 para a base. `6♠ sobre 7♥` também vale.';

export const typingText: typeof english.typingText = {
  typing: {
    vocabulary: {
      from: ['da', 'do', 'de'],
      to: ['sobre', 'para', 'pra', 'em', 'na', 'no', 'numa', 'ao', 'em cima da', 'em cima do', 'em cima de'],
      home: ['base', 'bases', 'fundação', 'casa'],
      cell: ['célula', 'célula livre', 'espaço livre'],
      column: ['coluna'],
      emptyColumn: ['coluna vazia', 'vazia'],
      filler: ['o', 'um', 'uma', 'série', 'sequência', 'desce', 'mova', 'mover', 'cartas', 'a'],
      heading: ['solução', 'jogadas', 'movimentos'],
    },
    boardWords: { cells: ['células', 'células livres'], home: ['base', 'bases'], column: ['coluna'], empty: ['vazia'] },
  },

  box: {
    movesTitle: 'Digite suas jogadas',
    movesLabel: 'Jogadas',
    movesHelp: (limit) =>
      `3a: coluna 3 para célula a. 5h: coluna 5 para a base. Mais de ${limit} de uma vez: partida de treino.`,
    boardTitle: 'Importar uma posição',
    boardLabel: 'Tabuleiro',
    boardHelp: 'Cole um tabuleiro copiado do bot, do Freecell Solver ou de outro programa.',
    echo: 'Seu texto, para copiar:',
    echoStart: 'O começo do seu texto, para copiar:',
    nothingPlayed: 'Nada foi jogado.',
    tooSlow: 'O formulário não abriu a tempo. Tente de novo.',
  },

  badLine: {
    unreadable: (at, total, word) =>
      `Nada foi jogado. Não entendi a jogada ${at} de ${total}, **${word}**.\n${howToType}`,
    illegal: (at, total, word) => `Nada foi jogado. A jogada ${at} de ${total}, **${word}**, não é válida.`,
    twoReadings: (one, other) =>
      `Nada foi jogado. Isso pode significar **${one}** ou **${other}**. Digite o que você quis dizer.`,
    noMovesTyped: `Não achei nenhuma jogada aí.\n${howToType}`,
    tooLong: (limit) => `Nada foi jogado. Você pode digitar até ${number(limit)} caracteres de uma vez.`,
    boardTyped: 'Isso é um tabuleiro, não uma lista de jogadas. Tabuleiros vão em `/freecell position`.',
    noSuchCell: (name, last) => `Não existe célula ${name}. As células aqui vão de a até ${last}.`,
    noSuchColumn: (name, last) => `Não existe coluna ${name}. As colunas aqui vão de 1 até ${last}.`,
    noneHome: (suit) => `Ainda não há carta de ${suit} na base.`,
    nothingThere: (place) => `Não há carta na ${place}.`,
    alreadyThere: (card) => `${card} já está lá.`,
    notARun: (card, length, asked) => `A série que termina em ${card} tem ${cards(length)}, não ${asked}.`,
    oneCardOnly: 'Só uma carta por vez pode ir para a base ou para uma célula.',
    takeBackToCell: (card) => `${card} pode descer da base para uma coluna, mas não para uma célula.`,
    cellTaken: (card, name, occupant) => `${card} não pode ir para a célula ${name}, onde está ${occupant}.`,
    notDueHome: (card, due) => `${card} não pode ir para a base antes de ${due}.`,
    kingsOnly: (card) => `${card} não pode ir para uma coluna vazia. Nesta variante, só um rei pode.`,
    noFit: (card, onto, fitting) => `${card} não vai sobre ${onto}. Ali só vai ${or(fitting)}.`,
    onAce: (card, onto) => `${card} não vai sobre ${onto}. Nada vai sobre um ás.`,
    runTooLong: (card, length, limit, cells, columns) =>
      `A série desde ${card} tem ${cards(length)}, e com ${plural(cells, { one: '# célula livre', other: '# células livres' })} e ${plural(columns, { one: '# coluna vazia disponível', other: '# colunas vazias disponíveis' })} você só pode mover ${limit}.`,
    buried: (card) => `${card} está debaixo de outras cartas.`,
    nowhereToGo: (card) => `Não há lugar livre para ${card}.`,
  },

  badBoard: {
    tooLong: (limit) => `Um tabuleiro pode ter até ${number(limit)} caracteres.`,
    noBoard:
      'Não achei nenhuma carta aí. Escreva cada uma com valor e naipe, como `QS` ou `10♥`, com uma coluna em cada linha.',
    notACard: (word) => `Não reconheço **${word}** como carta. Escreva-as como \`QS\` ou \`10♥\`.`,
    twice: (twice) => `${and(twice)} ${appear(twice)} duas vezes.`,
    missing: (missing) => `${and(missing)} não ${appear(missing)}.`,
    twiceAndMissing: (twice, missing) =>
      `${and(twice)} ${appear(twice)} duas vezes, e ${and(missing)} não ${appear(missing)}.`,
    rowsOrColumns: 'Não distingo as linhas das colunas. Ponha cada coluna na sua linha, começando com dois-pontos.',
    unalignedCard: (card) =>
      `Não sei em que coluna está ${card}. Ponha cada coluna na sua linha, começando com dois-pontos.`,
    topRow:
      'A primeira linha pode ser as células e a base, ou parte das colunas. Ponha as células em uma linha que comece com `Cells:` e a base em outra que comece com `Home:`, mesmo que estejam vazias.',
    unknownLabel: (label) =>
      `Não sei se **${label}** é uma coluna, as células ou a base. Comece a linha com \`Cells:\` ou \`Home:\`, ou como as outras colunas.`,
    twoGames: (written, other) => `Esse tabuleiro diz ${written}, mas também foi indicado ${other}. Tire um dos dois.`,
    twoCellCounts: (written, other) =>
      `Esse tabuleiro diz ${written} células, mas também foram indicadas ${other}. Tire um dos dois números.`,
    wrongColumnCount: (game, expected, found) =>
      `${game} tem ${expected} colunas, e esse tabuleiro tem ${found}. Para uma coluna vazia, escreva só dois-pontos.`,
    missingColumn: (name) => `Falta a coluna ${name}.`,
    tooManyCells: (found, limit) => `Esse tabuleiro usa ${found} células, e a variante tem ${limit}.`,
  },
};
