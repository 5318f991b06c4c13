import type * as english from '../en/refusals.ts';
import { moves, or, plural } from './counts.ts';

export const refusalsText: typeof english.refusalsText = {
  refusals: {
    noGame: 'Você não tem nenhuma partida em aberto.',
    noLiveTable: 'A mesa ao vivo está desativada aqui. Você pode continuar pelos botões.',
    privateGame: 'Essa partida é privada, então não dá para assistir.',
    gameGone: 'Não tenho mais essa partida.',
    stillPlaying: 'Essa partida ainda não terminou.',
    noDealFound: 'Não achei um jogo assim a tempo. Tente de novo.',
    noSuchContest: 'Essa competição não existe aqui. Comece outra com `/freecell challenge`.',
    ownOpponent: 'Você não pode desafiar a si mesmo. Escolha outra pessoa, ou ninguém para um desafio aberto.',
    botOpponent: 'Um bot não pode jogar. Escolha uma pessoa, ou ninguém para um desafio aberto.',
    nobodyToDuel: 'Seu adversário não vê esta conversa. Publique o duelo onde vocês dois estejam.',
    cannotPost:
      'Aqui o Discord só mostra minhas respostas a você, então não publiquei nada. Você precisa da permissão Usar aplicativos externos.',
    notYourDuel: 'Só os dois jogadores podem pedir revanche. Comece seu duelo com `/freecell challenge`.',
    duelUndecided: 'Este duelo ainda não foi decidido. Você poderá pedir revanche quando ele terminar.',
    tooManyContests: 'Há desafios abertos demais aqui. Tente de novo quando alguns terminarem.',
    banned:
      'Um moderador baniu você dos rankings e competições deste servidor. Você ainda pode jogar por conta própria.',
    opponentBanned: 'Essa pessoa não pode participar de competições neste servidor.',
    notPlayedHere: 'Só mostro as estatísticas de outra pessoa onde ela já terminou uma partida.',
    remindersFull: 'A lista de lembretes deste servidor está cheia.',
    needsChannel: 'Ainda não há publicação diária. Indique um canal em `channel` para ativá-la.',
    notWon: 'Só dá para compartilhar a vitória de um jogo numerado.',
    rematchPosted: 'A revanche já está publicada neste canal.',
    oneTry:
      'Num torneio, você tem uma só tentativa por jogo. Toque em **Jogar o próximo** na mensagem do torneio para continuar.',
    allPlayed: 'Você já jogou todos os jogos deste torneio. A mensagem dele mostrará o resultado.',
    tournamentFull: 'Este torneio está lotado.',
    tournamentOver: 'Esse torneio já acabou.',
    wonAlready: 'Você já venceu este jogo, e essa vitória já está valendo.',
    justShared: 'Você acabou de compartilhar isso.',
    scoreRemoved: 'Um moderador tirou essa pontuação deste servidor, então ela não pode ser compartilhada aqui.',
    noSolverWin: 'O programa não achou como vencer esse jogo, então não tem partida para mostrar.',
    noShorterEnding: 'Não consigo provar um final mais curto para essa partida.',
    notForExercises: 'Não dá para fazer isso com uma lição ou um problema.',
    noWinToWatch: 'Não tenho nenhuma vitória desse jogo para mostrar.',
    replayOnItsWay: 'Essa reprise está a caminho.',
    alreadyWon: 'Todas as cartas desse tabuleiro já estão na base.',
    promptUsed: 'Essa pergunta já foi respondida, então nada mudou.',
    notModerator: 'Para isso, você precisa da permissão Gerenciar servidor.',
    notSetUp: 'Este servidor não tem publicação diária.',
    tooFast: {
      press: 'Você está indo mais rápido do que permito a um jogador.',
      search: 'Você pediu muitos jogos, dicas ou análises de uma vez.',
      replay: 'Você pediu muitas reprises de uma vez.',
    },
    wait: (seconds) => `Nada mudou. Tente de novo em ${plural(seconds, { one: '# segundo', other: '# segundos' })}.`,
    noSuchCells: (game, choices, cells) => `${game} se joga com ${or(choices)} células, não ${cells}.`,
    withheld: (when) =>
      `Outras pessoas ainda podem estar competindo com essas cartas, então por enquanto não posso ajudar com elas. Tente de novo ${when}.`,
    tooLongToReview: (limit) => `Analiso partidas de até ${moves(limit)}.`,
    invalidInput: 'Esse pedido não é válido, então nada mudou.',
    ambiguousTimeZone: (typed, zones) => `**${typed}** pode ser ${or(zones)}. Digite uma cidade ou escolha na lista.`,
    noSuchTimeZone: (typed) =>
      `Não conheço o fuso horário **${typed}**. Digite uma cidade grande, como Sao Paulo, e escolha na lista.`,
  },

  trouble: {
    busy: 'Estou ocupado demais agora, e nada mudou. Tente de novo daqui a pouco.',
    unknown: 'Não conheço esse controle, então nada mudou. `/freecell play` traz sua partida de volta.',
    retired: 'Esse botão expirou. Aqui está sua partida.',
    damaged: 'Não consigo ler um registro necessário para isso. Não mexi nele. Avise quem administra este bot.',
    newer:
      'Um registro necessário para isso foi salvo por uma versão mais nova do bot. Não mexi nele. Avise quem administra este bot.',
    database: 'Meu banco de dados não responde. Todas as jogadas que você viu estão salvas. Tente daqui a pouco.',
    failed: 'Algo deu errado do meu lado. Todas as jogadas que você viu estão salvas. Tente daqui a pouco.',
    seeBelow: 'Pronto. Veja abaixo.',
    forcedPrivate: 'Neste servidor, o Discord só mostra minhas respostas a você.',
  },
};
