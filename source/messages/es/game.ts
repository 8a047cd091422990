import type { Messages } from '../catalog.ts';
import { day, languageName } from './format.ts';

const FIND_IT = 'Descubre la palabra secreta letra a letra.';

export const game = {
  modes: {
    duel: 'Duelo',
    solo: 'Adivina',
    spell: 'Práctica',
    test: 'Examen',
    race: 'Carrera',
    'class-test': 'Examen',
  },
  houseRules: { clues: 'Pistas', relaxed: 'Con calma', solve: 'Resolver', alternate: 'Alternar' },
  dailyTitle: (date, language) =>
    `Palabra del ${day(date)}${language === 'es' ? '' : ` en ${languageName(language)}`}`,
  challenge: 'Reto',
  ownWords: 'Palabras propias',
  packs: {
    animals: 'animales',
    arts: 'arte',
    body: 'cuerpo',
    clothes: 'ropa',
    food: 'comida',
    general: 'general',
    home: 'casa',
    nature: 'naturaleza',
    people: 'gente',
    school: 'escuela',
    sport: 'deporte',
    starter: 'inicial',
    travel: 'viajes',
  },
  levels: { easy: 'fácil', medium: 'medio', hard: 'difícil' },

  player: (number) => `Jugador ${number}`,
  computer: 'Robot',
  removed: '(fuera)',
  erased: '(sin nombre)',

  welcome: '¡Vamos a jugar a Adivina!',
  everyGuessCounts: `${FIND_IT} Cada intento cuenta, aciertes o no.`,
  missesCount: `${FIND_IT} Solo los fallos gastan intentos.`,
  missesAndAttemptsCount: `${FIND_IT} Solo gastas intentos al fallar una letra o la palabra.`,
  onLostWords: 'Es una práctica con palabras que fallaste antes.',
  todaysWord: (date) => `Esta es la palabra del ${day(date)}.`,
  earlierDaysWord: (date) =>
    `Esta es la palabra del ${day(date)}. Los días anteriores no cuentan para tu racha.`,
  startPrompt: 'Pulsa ENTER para empezar: ',
} satisfies Messages['game'];
