import type * as english from '../en/admin.ts';

export const adminText: typeof english.adminText = {
  admin: {
    askRemove: (name) =>
      `Tirar **${name}** dos rankings e competições deste servidor? As vitórias que teve até agora nunca mais contarão aqui. Com um banimento, as futuras também não.`,
    yesRemove: 'Sim, tirar',
    removeAndBan: 'Tirar e banir',
    isBanned: (name) => `Há um banimento de **${name}** nos rankings e competições deste servidor.`,
    liftBan: 'Desbanir',
    removed: (name) => `**${name}** saiu dos rankings deste servidor. As novas vitórias vão contar.`,
    banned: (name) =>
      `Bani **${name}** dos rankings e competições deste servidor, mas essa pessoa ainda pode jogar. Para desbanir, use \`/freecell-admin remove\` com ela de novo.`,
    banLifted: (name) => `O banimento de **${name}** foi retirado. As novas vitórias vão contar.`,
    youAreBanned:
      'Um moderador baniu você dos rankings e competições deste servidor. Você ainda pode jogar, mas seus resultados não vão aparecer aqui.',
    title: 'FreeCell neste servidor',
    setUp: (channel, time, zone) =>
      `Publico o jogo do dia em ${channel} às ${time}, no horário de ${zone}. Cada publicação começa um novo dia aqui.`,
    nextPost: (when) => `A próxima sai ${when}.`,
    noPost: 'Não há publicação diária. Para ativá-la, use `/freecell-admin setup` e indique um canal.',
    pings: (role) => `Cada publicação menciona ${role}.`,
    pingsNobody: 'As publicações não mencionam ninguém.',
    notMentionable:
      'Esse cargo ainda não será notificado. Nas configurações dele, ative **Permitir que qualquer um @mencione este cargo**, ou me dê a permissão **Mencionar @everyone** naquele canal.',
    mayNotBeMentionable:
      'O cargo só é notificado se qualquer um puder mencioná-lo, ou se eu tiver a permissão **Mencionar @everyone**.',
    language: (name) => `Idioma das mensagens públicas: ${name}.`,
    noLanguage: 'As mensagens públicas usam o idioma do servidor ou, se ele não tiver um, o do jogador.',
    finishesOn: 'Anuncio no canal quem venceu, com no máximo uma mensagem a cada três horas.',
    finishesOff: 'Não anuncio no canal quem venceu.',
    howToChange: 'Para mudar algo, use o comando de novo. Só mudam as opções que você indicar.',
    tellFinishes: 'Anunciar vitórias',
    hideFinishes: 'Não anunciar vitórias',
    clearRole: 'Tirar o cargo',
    stop: 'Parar de publicar',
    stopped: 'A publicação diária parou, e o dia vira à meia-noite UTC. `/freecell-admin setup` a reativa.',
    postsStopped: 'A publicação diária parou. Depois de resolver isso, `/freecell-admin setup` a reativa.',
    postMissed: (day, channel) =>
      `A publicação de ${day} pode estar faltando em ${channel}, porque o Discord não a aceitou. Vou continuar publicando, e \`/freecell daily\` sempre funciona.`,
    notPosted: 'Não consegui publicar, então nada mudou.',
    invite: (link) => `Se eu não for membro deste servidor, um moderador pode [me adicionar](<${link}>).`,
    blocks: {
      channelGone: (channel) => `O canal ${channel} não existe mais.`,
      cannotView: (channel) => `Preciso da permissão **Ver canal** em ${channel}.`,
      cannotSend: (channel) =>
        `Preciso da permissão **Enviar mensagens** em ${channel} (num tópico, **Enviar mensagens em tópicos**).`,
      cannotAttach: (channel) => `Preciso da permissão **Anexar arquivos** em ${channel}.`,
      threadLocked: (channel) => `O tópico ${channel} está trancado.`,
      objected: (channel) => `O Discord recusou a mensagem em ${channel}. Uma regra do AutoMod pode estar bloqueando.`,
      temporary: (channel) => `O Discord não está aceitando mensagens em ${channel} agora. Tente de novo mais tarde.`,
    },
  },
};
