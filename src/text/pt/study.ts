import type * as english from '../en/study.ts';
import { moves, number, plural } from './counts.ts';

export const studyText: typeof english.studyText = {
  history: {
    title: 'Suas partidas encerradas',
    none: 'Você ainda não terminou nenhuma partida.',
    noneInTournament: 'Você não terminou nenhum jogo deste torneio.',
    won: 'vitória',
    givenUp: 'desistência',
    review: 'Analisar uma partida…',
    tryAgain: 'Tentar uma de novo…',
    newer: 'Novas',
    older: 'Antigas',
    deals: 'Jogos',
    games: 'Partidas',
    dealRange: (first, last) => `Do #${first} ao #${last}`,
    states: {
      won: 'vencidos',
      practice: 'de treino',
      givenUp: 'abandonados',
      unfinished: 'em andamento',
      untried: 'não jogados',
    },
    lowerPlayed: '« Nº menor',
    higherPlayed: 'Nº maior »',
    goTo: 'Ir a…',
    goToTitle: 'Ir para um jogo',
    goToLabel: 'Número do jogo',
    notADeal: (typed, highest) => `**${typed}** não é o número de um jogo. Digite um número de 1 a ${number(highest)}.`,
    playDeal: (deal) => `Jogar ${deal}`,
  },

  verdict: {
    winnable: (count) => `Dá para vencer, em cerca de ${moves(count)}`,
    inOrder: 'Dá para vencer: todas as cartas podem ir direto para a base',
    assumed: (game, cells) =>
      `Entendi como ${game} com ${plural(cells, { one: '# célula livre', other: '# células livres' })}.`,
    lost: 'Não dá para vencer',
    unknown: 'Não sei se dá para vencer',
    marked: 'Sua partida com estas cartas agora é uma partida de treino.',
  },

  stats: {
    none: 'Nenhuma partida encerrada ainda. `/freecell play` começa uma.',
    played: (played, won, rate) => `Partidas **${number(played)}** · Vitórias **${number(won)}** · **${rate}**`,
    wins: (ranked, practice) => `Vitórias ranqueadas **${number(ranked)}** · De treino **${number(practice)}**`,
    inARow: (now, longest) => `Vitórias seguidas **${number(now)}** · Recorde **${number(longest)}**`,
    streak: (now, longest) => `Dias seguidos **${number(now)}** · Recorde **${number(longest)}**`,
    bestScore: (score) => `Melhor pontuação **${number(score)}**`,
    records: (count, time) => `Menos jogadas **${number(count)}** · Melhor tempo **${time}**`,
    unfinished: (count) =>
      plural(count, {
        one: '# partida em aberto, ainda não contada',
        other: '# partidas em aberto, ainda não contadas',
      }),
    otherGame: (game, won, played) => `${game}: venceu ${number(won)} de ${number(played)}`,
    recent: (scores) => `Pontos das últimas vitórias, da mais antiga à mais recente: ${scores}`,
  },

  replay: {
    open: 'Reprise',
    noMoves: 'Você não fez nenhuma jogada.',
    yourMoves: 'Suas jogadas:',
    fileName: 'jogadas.txt',
    asFile: 'Suas jogadas não cabem numa mensagem, então vão num arquivo.',
    withAutoPlay: 'Para repetir as jogadas, use `/freecell move` com o autojogo ligado.',
    withoutAutoPlay: 'Para repetir as jogadas, use `/freecell move` com o autojogo desligado.',
    watchOwn: 'Ver minha partida',
    watchSolver: 'Ver o programa jogar',
    watchEntry: 'Ver uma partida',
    aboutEntries: 'Como moderador, você pode ver qualquer partida desta competição.',
    noWin: 'Não venceu',
    solver: 'O programa',
    alt: (count) => `Uma reprise animada de ${moves(count)}.`,
    noFiles: 'Não posso anexar arquivos nem animações neste canal.',
  },
};
