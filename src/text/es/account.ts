import type * as english from '../en/account.ts';

export const accountText: typeof english.accountText = {
  settings: {
    title: 'Tus ajustes',
    about: 'Toca un ajuste para cambiarlo. Verás el cambio después de tu próxima jugada.',
    noPictures: 'Discord rechazó mis imágenes aquí, así que por ahora las mesas son de texto.',
    coachAbout:
      'El **entrenador** te avisa cuando ya no se puede ganar. Hace que tus partidas sean de práctica, y se desactiva en las competiciones.',
    newGamesAbout:
      'En partidas nuevas: el **autojuego** sube a la base las cartas que ya no necesitas, y una mesa **privada** solo la ves tú.',
    switches: {
      theme: { dark: 'Mesa: oscura', light: 'Mesa: clara' },
      layout: { landscape: 'Forma: ancha', portrait: 'Forma: alta' },
      deck: { classic: 'Baraja: clásica', fourColour: 'Baraja: 4 colores' },
      textTable: { false: 'En texto: no', true: 'En texto: sí' },
      autoPlay: { false: 'Autojuego: no', true: 'Autojuego: sí' },
      private: { false: 'Privada: no', true: 'Privada: sí' },
      coach: { false: 'Entrenador: no', true: 'Entrenador: sí' },
    },
    defaultGame: (game) => `Juego habitual: ${game}`,
    language: (name) => `Idioma: ${name}`,
    asDiscord: 'Idioma: el de Discord',
  },

  forget: {
    ask: '¿Borrar todo lo que guardo sobre ti? Son tus partidas, historial, análisis, ajustes, estadísticas y rachas, y tus puntuaciones en todos los servidores. No se puede deshacer.',
    yes: 'Borrar todo',
    no: 'Conservarlo',
    done: 'Listo. Borré tus datos. Solo conservo, sin tu nombre ni tu ID, los vetos, las retiradas de puntuaciones y los intentos usados en competiciones abiertas. Los mensajes ya publicados en Discord siguen ahí hasta que alguien los borre.',
  },
};
