import type { Messages } from '../catalog.ts';
import { de, list, number, plural } from './format.ts';

export const page = {
  languageName: 'Français',

  html: {
    failed: 'Le jeu ne s’affiche pas. Ce navigateur est peut-être trop ancien, ou il y a eu une panne.',
    needsScript: 'Ce jeu a besoin de JavaScript.',
    reload: 'Recharger la page',
  },

  connection: {
    opening: 'Connexion…',
    noAnswer: 'L’hôte ne répond pas. On réessaie…',
    lost: 'Connexion perdue. On réessaie…',
    blocked: 'Connexion impossible',
    whyBlocked: 'La page est là, mais ce navigateur n’arrive pas à joindre le jeu. Il continue d’essayer.',
    whatToTry: [
      'Vérifie que le jeu est encore ouvert sur l’ordinateur de l’hôte.',
      'Coupe le VPN s’il y en a un. Sur iPhone ou iPad, coupe aussi le relais privé iCloud.',
      'Ouvre la même adresse dans un autre navigateur, ou sur un autre appareil.',
    ],
    guessesTooLate: (guesses) =>
      `Trop tard : ${list(guesses)} ${guesses.length > 1 ? 'n’ont' : 'n’a'} pas compté.`,
    tooLate: 'Trop tard : ton dernier coup n’a pas compté.',
    hostProblem: 'Il y a un problème sur l’ordinateur de l’hôte. Préviens l’hôte, puis réessaie.',
  },

  you: {
    key: (key) => `Clé ${key}`,
    leave: 'Partir',
    askLeave: 'Quitter la partie ?',
    wayBack: (name, key) => `Pour reprendre ta place, reviens avec le nom ${name} et la clé ${key}.`,
  },

  buttons: { confirm: (action) => `${action} ?`, cancel: 'Retour', dismiss: 'OK' },

  door: {
    language: 'Langue',
    joinAGame: 'Rejoindre une partie',
    whereCodeIs: 'L’écran de l’hôte montre trois mots, à la fin de l’adresse.',
    code: 'Les trois mots',
    codeIncomplete: 'Tape les trois mots, séparés par des espaces.',
    codeWrong: 'Ce ne sont pas les bons mots. Regarde l’écran de l’hôte.',
    continue: 'Continuer',
    whoIsPlaying: 'Qui joue ?',
    name: 'Ton nom',
    hasSeat: (name) => `${name} a déjà une place`,
    whereKeyIs: 'Si c’est la tienne, tape la clé qui était en haut de ton écran.',
    key: 'Ta clé',
    askHost: 'Demander à l’hôte',
    askingHost: 'Demande envoyée',
    hostWasAsked: (name) => `Tu as demandé à l’hôte la place ${de(name)}.`,
  },

  gone: {
    left: 'Tu as quitté la partie',
    removed: 'Tu n’es plus dans le salon',
    replaced: 'Ta place est sur un autre écran',
    closed: 'L’hôte a quitté la partie',
    joinAgain: 'Revenir',
    playHere: 'Jouer plutôt ici',
    mayResume: 'Si la partie reprend, cette page t’y ramènera.',
  },

  lobby: {
    welcome: 'Te voilà !',
    people: 'Dans le salon',
    aboutKey: (key) => `Avec ta clé, ${key}, tu peux reprendre ta place sur un autre téléphone.`,
  },

  scores: {
    title: 'Scores',
    players: (count) => plural(count, 'joueur'),
    points: (count) => plural(count, 'point'),
    you: 'toi',
    away: 'hors ligne',
    guessing: 'cherche',
    found: 'trouvé',
    out: 'raté',
    setter: 'son mot',
    letters: (found, count) => `${found} sur ${count}`,
  },

  guessing: {
    title: 'À toi de jouer',
    yourTurn: 'À toi',
    guessesLeft: (count) => plural(count, 'essai restant', 'essais restants'),
    letters: 'Lettres',
    wholeWord: 'Mot entier',
    otherLetter: 'Autre lettre',
    field: { letter: 'Ta lettre', word: 'Ton mot', either: 'Ta lettre ou ton mot' },
    otherAlphabet: 'Ton clavier est réglé sur un autre alphabet.',
    guessed: 'Déjà joué :',
    words: 'Mots',
    watching: 'Tu regardes.',
    hit: (letter) => `${letter}, dans le mot`,
    miss: (letter) => `${letter}, pas dans le mot`,
    blank: 'vide',
  },

  keys: { shift: 'Majuscule', space: 'Espace', backspace: 'Effacer', enter: 'Entrée' },

  race: {
    result: 'Résultat',
    lastWord: (word) => `Le dernier mot était ${word}`,
    yourWord: 'C’est ton mot',
    yourWordEarned: (points) => `C’est ton mot : ${plural(points, 'point')}`,
    noPoints: 'Pas de point cette fois',
    triedLetters: 'Les lettres du salon',
    triedHit: (players) => `dans le mot, jouée ${number(players)} fois`,
    triedMiss: (players) => `pas dans le mot, jouée ${number(players)} fois`,
    moreNames: (count) => `et ${plural(count, 'autre')}`,
    yourPlace: (place, players, points) =>
      `Ton rang : ${place} sur ${players}, avec ${plural(points, 'point')}`,
  },

  setting: {
    choose: 'Choisis un mot pour les autres',
    keepHidden: 'Garde-le secret. Tu pourras ensuite donner un indice.',
    word: 'Ton mot',
    wordIs: (word) => `Ton mot est ${word}`,
    clue: 'Un indice, si tu veux',
    clueIsFull: 'L’indice ne peut pas être plus long.',
    changeWord: 'Changer de mot',
  },

  test: {
    isReady: (word) => `Le mot ${number(word)} est prêt. Finis celui-ci, puis appuie sur Entrée.`,
    done: 'Mot terminé',
    sending: 'Envoi de ta réponse…',
    answers: 'Tes réponses',
    mayChange: 'Tu peux changer tes réponses tant que les copies ne sont pas ramassées.',
    change: 'Changer',
    empty: 'pas de réponse',
    unsent: 'pas encore envoyée',
    notDelivered: 'Non reçu',
    showTeacher: 'L’hôte n’a pas reçu ceci à temps. Va le lui montrer.',
    word: (word) => `Mot ${number(word)}`,
  },

  spelling: {
    rightSoFar: (count) => plural(count, 'juste'),
    listenAndSpell: 'Écoute, puis écris le mot',
    listen: 'Écoute bien le mot',
    spellWhatYouSaw: 'Écris le mot que tu as vu',
    study: 'Regarde bien, puis cache-le et écris-le',
    answer: 'Ta réponse',
    alsoRight: (answers) => `Aussi accepté : ${answers.join(', ')}`,
    typedRow: 'Tu as écrit',
    rightRow: 'Le mot',
    typedAndSpelt: (typed, letters) => `Tu as écrit ${typed}. Ça s’écrit ${letters.join(', ')}.`,
    seeWords: 'Voir tes mots',
    yourWords: 'Tes mots',
    youTyped: (typed) => `tu as écrit ${typed}`,
    withHelp: 'avec de l’aide',
    skipped: 'passé',
    corrected: 'corrigé à la main',
    marks: { right: 'juste', nearly: 'presque', wrong: 'faux' },
  },
} satisfies Messages['page'];
