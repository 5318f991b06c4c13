import type * as english from '../en/learning.ts';

export const learningText: typeof english.learningText = {
  tips: {
    firstGoal: '**Objetivo:** leve todas as cartas para o alto à direita, cada naipe do ás ao rei.',
    learn: 'Primeira vez? Aprenda em dois minutos.',
    goal: 'Leve tudo à base, começando pelos ases.',
    aces: 'Libere primeiro as de canto dourado.',
    correct: 'Queria em outro lugar? Toque num botão →.',
    alternateColours: 'Um 6 vermelho vai sobre um 7 preto.',
    sameSuit: '6♥ vai sobre 7♥: mesmo naipe, uma a menos.',
    cells: 'Cada célula (no alto, à esq.) guarda uma carta.',
    lastCell: 'Células cheias. Esvazie uma ou desfaça.',
    progress: (count) => `${count} de 52 cartas na base`,
  },

  lessons: {
    howToPlay: 'Como jogar',
    title: (number, count, name) => `Lição ${number} de ${count}: ${name}`,
    names: {
      home: 'A base',
      stack: 'Empilhar',
      cell: 'Células livres',
      run: 'Séries',
      column: 'Colunas vazias',
    },
    rules: {
      home: 'Para vencer, leve todas as cartas à **base** (no alto à direita), cada naipe em ordem a partir do ás.',
      stack: 'Ponha uma carta sobre a de valor logo acima e da **outra cor**: 6♠ sobre 7♥.',
      cell: 'Só a última carta de uma coluna se move: deixe-a numa **célula livre** (no alto à esquerda) para pegar a de trás.',
      run: 'Cartas empilhadas em ordem são uma **série** e se movem juntas.',
      column: 'Uma **coluna vazia** aceita qualquer carta ou série, então vale a pena esvaziar uma.',
    },
    live: {
      home: 'Para vencer, leve todas as cartas à **base** (à direita), cada naipe em ordem a partir do ás.',
      cell: 'Só a última carta de uma coluna se move: deixe-a numa **célula livre** (à esquerda) para pegar a de trás.',
    },
    done: {
      home: 'Muito bem! Numa partida de verdade, muitas cartas sobem sozinhas.',
      stack: 'Muito bem! Da maior à menor, a ordem é K, Q, J, 10 e assim até A.',
      cell: 'Muito bem! São só quatro células: esvazie-as quando puder.',
      run: 'Muito bem! Quanto mais células vazias, maior a série que você move.',
      column: 'Muito bem! Você já sabe todas as regras e pode jogar.',
    },
    prompts: {
      first: (card) => `Toque no botão ${card} abaixo para subir o ás.`,
      home: 'Qual carta vai agora para a base? Toque nela.',
      onto: (onto) => `Qual carta vai sobre ${onto}? Toque nela.`,
      cell: (card) => `${card} atrapalha. Toque nela para usar uma célula.`,
      run: (last, onto) => `Toque em ${last} para pôr a série toda sobre ${onto}.`,
      clear: (onto) => `Esvazie uma coluna: qual carta vai sobre ${onto}?`,
      empty: (last) => `Toque em ${last} para levar a série à coluna vazia.`,
    },
    mistakes: {
      notDueHome: (card, due) => `${card} não pode subir antes de ${due}.`,
      wrongRank: (card, onto) => `${card} não vem logo abaixo de ${onto}.`,
      wrongSuit: (card, onto) => `${card} tem a mesma cor de ${onto}.`,
      wrongCard: (card) => `${card} não está atrapalhando.`,
      markedCard: (card) => `${card} fica aí: outra carta vai por cima.`,
      wrongPlace: (card) => `${card} é a carta certa, mas o lugar não é esse.`,
      partOfRun: (card) => `Mova a série toda, a partir de ${card}.`,
    },
    takenBack: (card) => `Desfiz essa jogada. Tente ${card}.`,
    next: 'Próxima lição',
    skip: 'Pular',
    leave: 'Ir à partida',
    left: 'Sua partida está abaixo. Em **Ajuda** estão estas lições e as regras.',
  },
};
