import type { Messages } from '../catalog.ts';
import { de, languageName, plural, shortDate, shortList } from './format.ts';

export const room = {
  namePrompt: 'Ton nom : ',
  yourKey: (key) => `Ta clé : ${key}`,
  forScreenReader: 'Avec un lecteur d’écran, connecte-toi ainsi : ssh -o SetEnv=WORDGUESS_SCREEN_READER=1 …',
  fingerprint: (fingerprint) => `Empreinte de la clé ED25519 : ${fingerprint}`,
  howToResume: 'Pour rouvrir le salon, lance : wordguess-tui host --resume',

  about: {
    duel: (words) => `Un duel en ${plural(words, 'mot')}.`,
    race: (words) =>
      `Une course en ${plural(words, 'mot')}. Tout le monde cherche en même temps. Moins d’essais, plus de points.`,
    ownWords:
      'Chacun choisit un mot à son tour. Les autres cherchent en même temps. Moins d’essais, plus de points.',
    practice: (words) => `Un entraînement sur ${plural(words, 'mot')}. Chacun avance à son rythme.`,
    test: (words) =>
      `Un test de ${plural(words, 'mot')}. Tout le monde écrit le même mot, puis l’hôte passe au suivant.`,
    readBy: {
      computer: 'Écoute : l’ordinateur de l’hôte lit chaque mot.',
      host: 'Écoute : l’hôte lit chaque mot.',
    },
    wordsIn: (language) => (language === 'fr' ? undefined : `Les mots sont en ${languageName(language)}.`),
    houseRules: (rules) => `${rules.length > 1 ? 'Variantes' : 'Variante'} : ${rules.join(', ')}.`,
    testIsOver: 'Le test est fini.',
    testIsForOthers: 'Tu as déjà fait ce test. C’est au tour des autres.',
    practiceIsOver: 'L’entraînement est fini.',
  },

  waiting: {
    players: (names) => `On attend ${shortList(names)}`,
    return: (names) => `On attend le retour ${de(shortList(names))}`,
    setter: (name) => `On attend le mot ${de(name)}`,
    nextWord: (name) => `On attend ${name} pour continuer`,
    absentPlayer: (name) => `On attend ${name}, qui est hors ligne`,
    seats: (count) => `On attend encore ${plural(count, 'joueur')}`,
    enoughPlayers: (fewest) => `On attend ${fewest > 1 ? `au moins ${fewest}` : 'des'} joueurs`,
    host: 'On attend l’hôte',
    hostToStart: 'L’hôte va donner le départ',
    youToStart: 'À toi de donner le départ',
    admission: 'Attends que l’hôte te laisse entrer',
    timer: 'La suite dans quelques secondes',
  },

  /** "Arrivé" and "parti" would need a gender, so these use "avoir" or the present. */
  news: {
    joined: (name) => `${name} arrive.`,
    joinedWithRecord: (name, day) => `${name} arrive (dernière visite le ${shortDate(day)}).`,
    away: (name) => `${name} est hors ligne.`,
    back: (name) => `${name} est de retour.`,
    removed: (name) => `L’hôte a exclu ${name}.`,
    renamed: (name, to) => `${name} s’appelle maintenant ${to}.`,
    youRenamed: (name) => `L’hôte a changé ton nom en ${name}.`,
    asksForSeat: (name) => `Quelqu’un demande la place ${de(name)}, sans la clé.`,
    setterSkipped: (name) => `${name} passe son tour et ne choisit pas de mot.`,
    wordGoneBy: ({ number: place, word, points }) =>
      `Le mot ${place} était ${word}, et tu as marqué ${plural(points, 'point')}.`,
    youSkipped: 'Tu passes ton tour et ne choisis pas de mot.',
    someoneRemoved: 'L’hôte a exclu quelqu’un.',
    locked: 'Le salon est verrouillé.',
    unlocked: 'Le salon est ouvert.',
    watching: 'Il n’y a plus de place, alors tu regardes.',
    wordGivenUp: 'L’hôte a abandonné ce mot.',
    endedEarly: 'L’hôte a arrêté la partie.',
  },

  removal: {
    ask: (name) => `Exclure ${name} ?`,
    askWithWork: (name) => `Exclure ${name} ? Son travail fini peut rester dans son historique.`,
    keep: 'Exclure, garder son travail',
    erase: 'Exclure, effacer son travail',
  },

  farewell: {
    left: 'Tu as quitté la partie.',
    removed: 'L’hôte t’a fait sortir du salon.',
    replaced: 'Ta place a été reprise sur un autre écran.',
    closed: 'L’hôte a fermé le salon. Merci d’avoir joué !',
    saved: 'La partie est enregistrée, et l’hôte peut la rouvrir.',
    wayBack: (name, key) => `Ta clé est ${key}. Pour reprendre ta place, reviens avec le nom ${name}.`,
  },
} satisfies Messages['room'];
