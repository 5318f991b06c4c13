import type * as english from '../en/contests.ts';
import { and, days, number, plural } from './counts.ts';

export const contestsText: typeof english.contestsText = {
  standings: {
    tiers: { random: 'Jogos aleatórios', chosen: 'Jogos escolhidos', practice: 'Treino' },
    ranked: 'Ranqueadas',
    bestRun: (count) => `Recorde de vitórias seguidas: ${number(count)}`,
    nobody: 'Ninguém venceu ainda.',
    nobodyWon: 'Ninguém venceu.',
    more: (count) => `e mais ${number(count)}`,
  },

  boards: {
    best: (game) => `Melhores pontuações: ${game}`,
    month: (month, game) => `${game}: ${month}`,
    daily: (day) => `Jogo do dia, ${day}`,
    week: (monday, sunday) => `Semana de ${monday} a ${sunday}`,
    streak: 'Dias seguidos',
    run: (game) => `Vitórias seguidas: ${game}`,
    challenge: 'Classificação do desafio',
    tournament: 'Classificação do torneio',
    empty: 'Não há ninguém neste ranking.',
    about: {
      best: 'A melhor vitória de cada pessoa aqui. Os jogos aleatórios de `/freecell new` vêm primeiro.',
      month: 'A melhor vitória do mês de cada pessoa. Os jogos aleatórios de `/freecell new` vêm primeiro.',
      deal: 'A melhor vitória de cada pessoa neste jogo.',
      daily: 'A melhor vitória do dia de cada pessoa. `/freecell daily` dá o jogo de hoje.',
      week: 'As cinco melhores pontuações de cada pessoa em `/freecell daily`, de segunda a domingo.',
      streak: 'Vitórias seguidas em `/freecell daily`, até hoje ou ontem.',
      run: 'Vitórias seguidas em jogos aleatórios de `/freecell new`. Os fáceis não contam. A contagem zera se você desistir, recomeçar, receber ajuda ou pular um jogo.',
      contest: 'Vencer mais rápido e com menos jogadas dá mais pontos.',
    },
    ownBests: 'Suas melhores pontuações',
    noBests: 'Nenhuma ainda. Vença uma partida de `/freecell new` para ter uma.',
    perServer: 'Cada servidor tem seus rankings. Use este comando lá para vê-los.',
  },

  contest: {
    terms: 'Só você vê sua partida. Não dá para pausar o relógio.',
    closes: (when) => `Termina ${when}.`,
    closed: 'Este desafio terminou. Você ainda pode jogar com as cartas dele.',
    won: (name, game) => `**${name}** venceu **${game}**`,
    streak: (count) => `Sequência diária: ${days(count)}`,
  },

  challenge: {
    title: (game) => `Desafio: ${game}`,
    duel: (challenger, opponent) => `**${challenger}** desafia ${opponent}. Qualquer pessoa pode entrar.`,
    states: {
      notStarted: 'ainda não começou',
      unfinished: 'não terminou',
      givenUp: 'desistiu',
      removed: 'removido por um moderador',
    },
    playing: (home) => `jogando agora, ${home} de 52 cartas na base`,
    started: (home) => `dando um tempo, ${home} de 52 cartas na base`,
    reasons: {
      practice: 'Uma vitória ranqueada supera uma de treino, seja qual for a pontuação.',
      score: 'Vence a maior pontuação.',
      tieBreak:
        'Os pontos empataram, então vence quem fez menos jogadas, depois quem levou menos tempo e depois quem venceu antes.',
    },
    duelOff: 'Este duelo foi anulado porque um dos jogadores não participa mais.',
    lost: 'Atenção: este jogo **não tem solução**. O programa provou.',
    secret: 'Um jogo com solução. Você vê o número dele ao terminar.',
    winner: (name) => `**${name}** vence o desafio`,
    duelWinner: (name) => `**${name}** vence o duelo`,
    draw: 'O duelo empatou: nenhum dos dois venceu',
  },

  tournament: {
    title: (game) => `Torneio de ${game}`,
    about: (count) =>
      `${plural(count, { one: '# jogo', other: '# jogos' })} com solução, com uma tentativa em cada e sem dicas. Ganha quem tiver mais vitórias e, em caso de empate, mais pontos.`,
    alt: (count) => `Um troféu e ${plural(count, { one: '# jogo oculto', other: '# jogos ocultos' })}.`,
    nobody: 'Ninguém venceu um jogo ainda.',
    winner: (name) => `**${name}** vence o torneio`,
    noWinner: 'O torneio terminou sem vencedor',
    podiumAlt: (scores) => `Um pódio com as pontuações ${scores}.`,
    cancelled: 'Um moderador cancelou este torneio.',
    deals: (numbers) => `Os jogos foram ${numbers}.`,
    watch: 'Ver uma vitória…',
    round: (round) => `Jogo ${round}`,
    ownGames: 'Minhas partidas',
    askCancel: 'Cancelar este torneio? Ele termina na hora, sem vencedor.',
    yesCancel: 'Sim, cancelar',
    keep: 'Manter',
  },

  finishes: {
    won: (name, score) => `**${name}** venceu com ${number(score)}`,
    leads: (name, score) => `★ **${name}** lidera com ${number(score)}`,
    earlier: (count) =>
      plural(count, { one: '# vitória anterior não aparece aqui.', other: '# vitórias anteriores não aparecem aqui.' }),
    none: 'As vitórias que estavam listadas aqui foram removidas.',
  },

  reminders: {
    remindMe: 'Quero lembrete',
    turnOff: 'Não lembrar',
    isOn: 'Nos dias em que você não tiver jogado, vou marcar você aqui quatro horas antes de o jogo do dia terminar. Eu paro se você ignorar três lembretes seguidos.',
    isOff: 'Não vou mandar lembretes para você aqui.',
    reminder: (when) => `Hora do jogo de FreeCell de hoje! Prazo: ${when}.`,
  },

  calendar: {
    open: 'Calendário',
    title: (month) => `Seus jogos do dia: ${month}`,
    states: {
      won: 'Venceu no dia',
      late: 'Venceu depois',
      tried: 'Tentou',
      missed: 'Não jogou',
      open: 'Hoje',
    },
    about:
      'Você pode jogar qualquer dia que já passou. Uma vitória atrasada entra no seu calendário, mas não conta para sequências nem rankings.',
    play: (first, last) => `Jogar um dia: de ${first} a ${last}`,
  },

  daily: {
    title: (day) => `FreeCell do dia, ${day}`,
    about: 'Um jogo com solução por dia, o mesmo para todos.',
    alt: (day) => `Uma folha de calendário de ${day}, entre cartas de baralho.`,
    ownWin: (score, effort) => `Você venceu hoje: **${number(score)}** · ${effort}`,
    notYet: 'Você ainda não venceu hoje.',
    ownStreak: (count) => `Sua sequência: **${days(count)}**`,
    serverStreak: (count) => `Sequência do servidor: **${days(count)}**`,
    champion: (name, score) => `**${name}** vence a semana com **${number(score)}**`,
    today: 'Classificação',
    yesterday: 'Ontem',
    playingNow: 'Jogando agora',
    progress: (name, home) => `${name} · ${home} de 52 cartas na base`,
    tried: (count) =>
      plural(count, { one: '# pessoa tentou e ainda não venceu.', other: '# pessoas tentaram e ainda não venceram.' }),
    winner: (name, score) => `${name} venceu com **${number(score)}**`,
    finishers: (names) => `Também ${plural(names.length, { one: 'venceu', other: 'venceram' })}: ${and(names)}`,
    others: (count) => `mais ${number(count)}`,
    next: (time, when) => `Prazo: ${time}, ${when}.`,
    pin: 'Fixe esta mensagem. O botão funciona todos os dias.',
    post: 'Publicar para fixar',
    watchWinner: 'Ver quem venceu ontem',
  },
};
