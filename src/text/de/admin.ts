import type * as english from '../en/admin.ts';

export const adminText: typeof english.adminText = {
  admin: {
    askRemove: (name) =>
      `**${name}** aus den Bestenlisten und Wettbewerben dieses Servers entfernen? Die bisherigen Siege zählen hier dann nie wieder. Mit einer Sperre zählen auch künftige Siege nicht.`,
    yesRemove: 'Entfernen',
    removeAndBan: 'Auch sperren',
    isBanned: (name) => `**${name}** ist für die Bestenlisten und Wettbewerbe dieses Servers gesperrt.`,
    liftBan: 'Sperre aufheben',
    removed: (name) => `**${name}** steht nicht mehr auf den Bestenlisten dieses Servers. Neue Siege zählen.`,
    banned: (name) =>
      `**${name}** ist für die Bestenlisten und Wettbewerbe dieses Servers gesperrt, kann aber weiter spielen. Um die Sperre aufzuheben, nutze \`/freecell-admin remove\` noch einmal für diese Person.`,
    banLifted: (name) => `Die Sperre für **${name}** ist aufgehoben. Neue Siege zählen wieder.`,
    youAreBanned:
      'Die Moderation hat dich für die Bestenlisten und Wettbewerbe dieses Servers gesperrt. Du kannst weiter spielen, aber deine Ergebnisse erscheinen hier nicht.',
    title: 'FreeCell auf diesem Server',
    setUp: (channel, time, zone) =>
      `Ich poste das Spiel des Tages um ${time} (${zone}) in ${channel}. Mit jedem Post beginnt hier ein neuer Tag.`,
    nextPost: (when) => `Der nächste kommt ${when}.`,
    noPost: 'Es gibt keinen täglichen Post. Um ihn zu starten, nutze `/freecell-admin setup` und gib einen Kanal an.',
    pings: (role) => `Jeder Post pingt ${role} an.`,
    pingsNobody: 'Die Posts pingen niemanden an.',
    notMentionable:
      'Diese Rolle wird noch nicht benachrichtigt. Aktiviere in ihren Einstellungen **Allen erlauben, diese Rolle zu @erwähnen**, oder gib mir in dem Kanal die Berechtigung **@everyone erwähnen**.',
    mayNotBeMentionable:
      'Die Rolle wird nur benachrichtigt, wenn alle sie erwähnen dürfen oder ich die Berechtigung **@everyone erwähnen** habe.',
    language: (name) => `Sprache der öffentlichen Nachrichten: ${name}.`,
    noLanguage:
      'Öffentliche Nachrichten sind in der Sprache des Servers, falls er eine hat, und sonst in der Sprache der spielenden Person.',
    finishesOn: 'Ich melde im Kanal, wer gewonnen hat, mit höchstens einer Nachricht alle drei Stunden.',
    finishesOff: 'Ich melde im Kanal nicht, wer gewonnen hat.',
    howToChange: 'Nutze den Befehl noch einmal, um etwas zu ändern. Es ändern sich nur die Optionen, die du angibst.',
    tellFinishes: 'Siege melden',
    hideFinishes: 'Siege nicht mehr melden',
    clearRole: 'Rolle entfernen',
    stop: 'Posts beenden',
    stopped:
      'Die täglichen Posts sind beendet, und der Tag wechselt um Mitternacht UTC. `/freecell-admin setup` startet sie wieder.',
    postsStopped:
      'Die täglichen Posts wurden gestoppt. Sobald das behoben ist, startet `/freecell-admin setup` sie wieder.',
    postMissed: (day, channel) =>
      `Der Post vom ${day} fehlt vielleicht in ${channel}, weil Discord ihn nicht angenommen hat. Die Posts gehen weiter, und \`/freecell daily\` funktioniert immer.`,
    notPosted: 'Ich konnte nicht posten, also wurde nichts geändert.',
    invite: (link) => `Falls ich kein Mitglied dieses Servers bin, kann die Moderation [mich hinzufügen](<${link}>).`,
    blocks: {
      channelGone: (channel) => `Den Kanal ${channel} gibt es nicht mehr.`,
      cannotView: (channel) => `Ich brauche in ${channel} die Berechtigung **Kanal ansehen**.`,
      cannotSend: (channel) =>
        `Ich brauche in ${channel} die Berechtigung **Nachrichten senden** (in einem Thread **Nachrichten in Threads senden**).`,
      cannotAttach: (channel) => `Ich brauche in ${channel} die Berechtigung **Dateien anhängen**.`,
      threadLocked: (channel) => `Der Thread ${channel} ist gesperrt.`,
      objected: (channel) =>
        `Discord hat den Post in ${channel} abgelehnt. Vielleicht blockiert ihn eine AutoMod-Regel.`,
      temporary: (channel) => `Discord nimmt in ${channel} gerade keine Nachrichten an. Versuch es später noch einmal.`,
    },
  },
};
