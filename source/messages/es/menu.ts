import type { Messages } from '../catalog.ts';
import { languageName, number, plural } from './format.ts';
import { game } from './game.ts';

export const menu = {
  groups: { play: 'Jugar', learn: 'Aprender', more: 'Más' },
  items: {
    duel: { label: game.modes.duel, about: 'Gana a otra persona o al robot' },
    solo: { label: game.modes.solo, about: 'Tú, una palabra y diez intentos' },
    continue: { label: 'Continuar', about: 'Tu partida con una lista larga' },
    daily: { label: 'Palabra del día', about: 'Hoy, la misma para todo el mundo' },
    host: { label: 'Jugar en grupo', about: 'Una sala para entrar por teléfono' },
    challenge: { label: game.challenge, about: 'Ponle a alguien una palabra secreta' },
    practice: { label: game.modes.spell, about: 'Aprende una lista o repasa tus fallos' },
    test: { label: game.modes.test, about: 'Cada palabra una vez, con nota' },
    report: { label: 'Informe', about: 'Progreso y notas' },
    statistics: { label: 'Estadísticas', about: 'Tus victorias, rachas y rivales' },
    settings: { label: 'Ajustes', about: 'Idioma, teclas rápidas y animación' },
    howToPlay: { label: 'Cómo se juega', about: 'Las reglas, en un minuto' },
    quit: { label: 'Salir', about: 'Las partidas se guardan solas' },
  },
  cannotSave: 'Aquí no se pueden guardar partidas',
  atGuess: (title, guess, limit) => `${title}, intento ${guess} de ${limit}`,
  atRound: (title, round, count) => `${title}, ronda ${number(round)} de ${number(count)}`,
  dailyDone: (streak) => (streak > 0 ? `hecha, racha ${streak}` : 'hecha'),
  dailyNotDone: (streak) => (streak > 0 ? `sin hacer, racha ${streak}` : 'sin hacer'),
  due: (count) => plural(count, 'pendiente'),

  rematch: 'Revancha',
  easierWord: 'Otra palabra, con Pistas y Resolver',
  playAgain: 'Jugar otra vez',
  morePractice: 'Practicar más',
  anotherDay: 'Otra palabra del día',
  dailyIn: (language) => `La de hoy en ${languageName(language)}, para todo el mundo`,
} satisfies Messages['menu'];
