import type * as english from '../en/account.ts';

export const accountText: typeof english.accountText = {
  settings: {
    title: 'Seus ajustes',
    about: 'Toque num ajuste para mudá-lo. Você verá a mudança depois da sua próxima jogada.',
    noPictures: 'O Discord recusou minhas imagens aqui, então por enquanto as mesas são em texto.',
    coachAbout:
      'O **treinador** avisa quando não dá mais para vencer. Com ele, suas partidas são de treino. Ele fica desligado em competições.',
    newGamesAbout:
      'Em novas partidas: o **autojogo** leva à base as cartas de que você não precisa mais, e uma mesa **privada** só você vê.',
    switches: {
      theme: { dark: 'Mesa: escura', light: 'Mesa: clara' },
      layout: { landscape: 'Formato: largo', portrait: 'Formato: alto' },
      deck: { classic: 'Baralho: clássico', fourColour: 'Baralho: 4 cores' },
      textTable: { false: 'Em texto: não', true: 'Em texto: sim' },
      autoPlay: { false: 'Autojogo: não', true: 'Autojogo: sim' },
      private: { false: 'Privada: não', true: 'Privada: sim' },
      coach: { false: 'Treinador: não', true: 'Treinador: sim' },
    },
    defaultGame: (game) => `Variante padrão: ${game}`,
    language: (name) => `Idioma: ${name}`,
    asDiscord: 'Idioma: o do Discord',
  },

  forget: {
    ask: 'Apagar tudo o que guardo sobre você? São suas partidas, histórico, análises, ajustes, estatísticas e sequências, e suas pontuações em todos os servidores. Não dá para desfazer.',
    yes: 'Apagar tudo',
    no: 'Manter',
    done: 'Pronto. Apaguei seus dados. Só guardo, sem seu nome nem seu ID, banimentos, remoções de pontuação e tentativas usadas em competições abertas. As mensagens já publicadas no Discord ficam lá até alguém apagá-las.',
  },
};
