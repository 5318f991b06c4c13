import type * as english from '../en/admin.ts';

export const adminText: typeof english.adminText = {
  admin: {
    askRemove: (name) =>
      `¿Quitar a **${name}** de las clasificaciones y competiciones de este servidor? Sus victorias hasta ahora no volverán a contar aquí. Con un veto, tampoco contarán las futuras.`,
    yesRemove: 'Sí, quitar',
    removeAndBan: 'Quitar y vetar',
    isBanned: (name) => `**${name}** tiene un veto en las clasificaciones y competiciones de este servidor.`,
    liftBan: 'Levantar el veto',
    removed: (name) => `**${name}** ya no está en las clasificaciones de este servidor. Sus nuevas victorias contarán.`,
    banned: (name) =>
      `**${name}** tiene un veto en las clasificaciones y competiciones de este servidor, pero puede seguir jugando. Para levantarlo, vuelve a usar \`/freecell-admin remove\` con esa persona.`,
    banLifted: (name) => `Se levantó el veto a **${name}**. Sus nuevas victorias contarán.`,
    youAreBanned:
      'Un moderador te vetó en las clasificaciones y competiciones de este servidor. Puedes seguir jugando, pero tus resultados no aparecerán aquí.',
    title: 'FreeCell en este servidor',
    setUp: (channel, time, zone) =>
      `Publico el reparto del día en ${channel}, con este horario: ${time} (${zone}). Cada publicación abre un nuevo día aquí.`,
    nextPost: (when) => `La próxima sale ${when}.`,
    noPost: 'No hay publicación diaria. Para activarla, usa `/freecell-admin setup` e indica un canal.',
    pings: (role) => `Cada publicación menciona a ${role}.`,
    pingsNobody: 'Las publicaciones no mencionan a nadie.',
    notMentionable:
      'Ese rol aún no recibirá avisos. En sus ajustes, activa **Permitir que cualquiera @mencione este rol**, o dame el permiso **Mencionar @everyone** en ese canal.',
    mayNotBeMentionable:
      'El rol solo recibe el aviso si cualquiera puede mencionarlo o si tengo el permiso **Mencionar @everyone**.',
    language: (name) => `Idioma de los mensajes públicos: ${name}.`,
    noLanguage: 'Los mensajes públicos usan el idioma del servidor o, si no tiene, el del jugador.',
    finishesOn: 'Anuncio en el canal quién ha ganado, con un mensaje cada tres horas como máximo.',
    finishesOff: 'No anuncio en el canal quién ha ganado.',
    howToChange: 'Para cambiar algo, usa el comando de nuevo. Solo cambiarán las opciones que indiques.',
    tellFinishes: 'Anunciar victorias',
    hideFinishes: 'No anunciar victorias',
    clearRole: 'Quitar el rol',
    stop: 'Dejar de publicar',
    stopped:
      'Ya no hay publicación diaria, y el día cambia a medianoche UTC. `/freecell-admin setup` la activa de nuevo.',
    postsStopped: 'La publicación diaria se detuvo. Cuando esté resuelto, `/freecell-admin setup` la activa de nuevo.',
    postMissed: (day, channel) =>
      `Puede que falte la publicación del ${day} en ${channel}, porque Discord no la aceptó. Seguiré publicando, y \`/freecell daily\` funciona siempre.`,
    notPosted: 'No pude publicar, así que nada cambió.',
    invite: (link) => `Si no soy miembro de este servidor, un moderador puede [añadirme](<${link}>).`,
    blocks: {
      channelGone: (channel) => `El canal ${channel} ya no existe.`,
      cannotView: (channel) => `Necesito el permiso **Ver canal** en ${channel}.`,
      cannotSend: (channel) =>
        `Necesito el permiso **Enviar mensajes** en ${channel} (en un hilo, **Enviar mensajes en hilos**).`,
      cannotAttach: (channel) => `Necesito el permiso **Adjuntar archivos** en ${channel}.`,
      threadLocked: (channel) => `El hilo ${channel} está bloqueado.`,
      objected: (channel) => `Discord rechazó el mensaje en ${channel}. Puede que lo bloquee una regla de AutoMod.`,
      temporary: (channel) => `Discord no acepta mensajes en ${channel} en este momento. Inténtalo más tarde.`,
    },
  },
};
