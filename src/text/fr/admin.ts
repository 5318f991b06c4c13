import type * as english from '../en/admin.ts';

export const adminText: typeof english.adminText = {
  admin: {
    askRemove: (name) =>
      `Retirer **${name}** des classements et compétitions de ce serveur ? Ses victoires passées ne compteront plus jamais ici. En cas d’exclusion, ses victoires futures non plus.`,
    yesRemove: 'Retirer',
    removeAndBan: 'Retirer et exclure',
    isBanned: (name) => `**${name}** n’a plus accès aux classements et compétitions de ce serveur.`,
    liftBan: 'Lever l’exclusion',
    removed: (name) => `**${name}** n’est plus dans les classements de ce serveur. Ses nouvelles victoires compteront.`,
    banned: (name) =>
      `**${name}** n’a plus accès aux classements et compétitions de ce serveur, mais peut toujours jouer. Pour lever l’exclusion, relance \`/freecell-admin remove\` sur cette personne.`,
    banLifted: (name) => `L’exclusion de **${name}** est levée. Ses nouvelles victoires compteront.`,
    youAreBanned:
      'Un modérateur t’a retiré l’accès aux classements et compétitions de ce serveur. Tu peux toujours jouer, mais tes résultats n’apparaîtront pas ici.',
    title: 'FreeCell sur ce serveur',
    setUp: (channel, time, zone) =>
      `Je publie la donne du jour dans ${channel} à ${time} (${zone}). Chaque publication ouvre une nouvelle journée ici.`,
    nextPost: (when) => `La prochaine sort ${when}.`,
    noPost:
      'Il n’y a pas de publication quotidienne. Pour la lancer, utilise `/freecell-admin setup` en indiquant un salon.',
    pings: (role) => `Chaque publication mentionne ${role}.`,
    pingsNobody: 'Les publications ne mentionnent personne.',
    notMentionable:
      'Ce rôle ne sera pas encore notifié. Dans ses paramètres, active **Permettre à tout le monde de @mentionner ce rôle**, ou donne-moi la permission **Mentionner @everyone** dans ce salon.',
    mayNotBeMentionable:
      'Le rôle n’est notifié que si tout le monde peut le mentionner, ou si j’ai la permission **Mentionner @everyone**.',
    language: (name) => `Langue des messages publics : ${name}.`,
    noLanguage: 'Les messages publics sont dans la langue du serveur s’il en a une, sinon dans celle du joueur.',
    finishesOn: 'J’annonce dans le salon qui a gagné, en un message toutes les trois heures au plus.',
    finishesOff: 'Je n’annonce pas dans le salon qui a gagné.',
    howToChange: 'Relance la commande pour modifier un réglage. Seules les options que tu indiques changeront.',
    tellFinishes: 'Annoncer les victoires',
    hideFinishes: 'Ne plus annoncer les victoires',
    clearRole: 'Ôter le rôle',
    stop: 'Arrêter de publier',
    stopped:
      'La publication quotidienne est arrêtée, et le jour change à minuit UTC. `/freecell-admin setup` la relance.',
    postsStopped: 'La publication quotidienne s’est arrêtée. Une fois ceci réglé, `/freecell-admin setup` la relance.',
    postMissed: (day, channel) =>
      `La publication du ${day} manque peut-être dans ${channel}, car Discord ne l’a pas acceptée. Les publications continuent, et \`/freecell daily\` fonctionne toujours.`,
    notPosted: 'Je n’ai pas pu publier, donc rien n’a changé.',
    invite: (link) => `Si je ne suis pas membre de ce serveur, un modérateur peut [m’ajouter](<${link}>).`,
    blocks: {
      channelGone: (channel) => `Le salon ${channel} n’existe plus.`,
      cannotView: (channel) => `Il me faut la permission **Voir le salon** dans ${channel}.`,
      cannotSend: (channel) =>
        `Il me faut la permission **Envoyer des messages** dans ${channel} (pour un fil, **Envoyer des messages dans les fils**).`,
      cannotAttach: (channel) => `Il me faut la permission **Joindre des fichiers** dans ${channel}.`,
      threadLocked: (channel) => `Le fil ${channel} est verrouillé.`,
      objected: (channel) => `Discord a refusé le message dans ${channel}. Une règle AutoMod le bloque peut-être.`,
      temporary: (channel) => `Discord n’accepte pas de messages dans ${channel} pour l’instant. Réessaie plus tard.`,
    },
  },
};
