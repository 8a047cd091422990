import type { Messages } from '../catalog.ts';
import { date, de, list, number, plural } from './format.ts';

type Names = readonly string[];

/** A screen reader may pass over a minus sign. */
function points(count: number): string {
  return `${count < 0 ? 'moins ' : ''}${plural(Math.abs(count), 'point')}`;
}

function some(items: Names, none = 'aucune'): string {
  return items.join(', ') || none;
}

export const plain = {
  words: {
    yes: 'oui',
    no: 'non',
    earlier: 'avant',
    erase: 'effacer',
    player: 'joueur',
    to: 'en',

    accept: 'accepter',
    admit: 'admettre',
    back: 'retour',
    board: 'état',
    'catch-up': 'rattrapage',
    computer: 'ordinateur',
    correct: 'corriger',
    end: 'arrêter',
    'give-up': 'abandonner',
    drop: 'écarter',
    help: 'aide',
    hide: 'cacher',
    hint: 'conseil',
    letters: 'lettres',
    lock: 'verrouiller',
    marks: 'notes',
    new: 'nouveau',
    next: 'suite',
    paper: 'copie',
    pass: 'passer',
    quit: 'quitter',
    refuse: 'refuser',
    rematch: 'rejouer',
    remove: 'exclure',
    rename: 'renommer',
    right: 'juste',
    say: 'répéter',
    score: 'score',
    show: 'montrer',
    start: 'commencer',
    undo: 'annuler',
    watch: 'regarder',
    who: 'qui',
    word: 'mot',
  },

  help: {
    invitation: 'Tape /aide pour voir les commandes. Elles ne coûtent rien.',
    heading: 'Ces commandes ne coûtent rien :',
    line: (command, about) => `${command} : ${about}.`,
    lineFromLabel: (command, label) => `${command} : ${label.charAt(0).toLowerCase()}${label.slice(1)}.`,
    about: {
      board: 'où en est la partie',
      letters: 'les lettres jouées',
      guesses: 'les essais utilisés',
      score: 'les scores',
      who: 'qui est là',
      start: 'commencer sans attendre les autres',
      computer: 'donner une place à l’ordinateur',
      watch: 'laisser ta place et regarder',
      rematch: 'refaire une partie',
      right: 'j’avais raison',
      drop: 'sortir de ton entraînement le mot tout juste raté, sinon celui-ci',
      rename: 'changer le nom de quelqu’un',
      remove: 'faire sortir quelqu’un du salon',
      lock: 'fermer le salon aux nouveaux, ou le rouvrir',
      marks: 'montrer les notes',
      show: 'montrer le mot ici',
      word: 'revenir à ce mot',
      paper: 'tes réponses jusqu’ici',
      accept: 'accepter cette réponse à ce mot, pour tout le monde',
      correct: 'changer une note, retirer un mot, renommer ou supprimer une copie, ou annuler',
      'catch-up': 'faire passer ce test aux élèves sans copie',
      new: 'choisir un autre jeu ou d’autres mots',
      quit: 'partir',
    },
    arguments: {
      name: 'NOM',
      twoNames: 'NOM en NOUVEAU',
      number: 'NUMÉRO',
      numberAndSpelling: 'NUMÉRO RÉPONSE',
    },
    usage: (command) => `Tape ${command}.`,
  },

  choosing: {
    prompt: 'Tape un numéro ou un nom : ',
    noSuchItem: (count) => `Tape un numéro de 1 à ${count}, ou un nom.`,
    severalItems: (count) => `Tape un numéro de 1 à ${count}, ou le nom complet.`,
    labelled: (label, value) => `${label} : ${value}`,
    confirm: (question) => `${question} Tape « oui » pour confirmer : `,
  },

  form: {
    heading: (title) => `Options : ${title}`,
    showWords: 'Voir les mots',
    back: 'Retour',
    preview: 'Voici le début :',
    doubtedFirst: 'Les entrées à vérifier viennent en premier, marquées « ? » :',
    usedBefore: 'ou un de ces numéros, déjà utilisés :',
    hidden: '(caché)',
    lineCount: (count) => plural(count, 'ligne'),
    linesAdvice:
      'Une ligne vide termine la liste. /cacher cache ce que tu tapes, /montrer l’affiche, et /annuler retire la dernière ligne.',
    linePrompt: (line) => `Mot ${line} : `,
    ticksPrompt: 'Tape un ou plusieurs numéros, ou juste ENTRÉE pour tout : ',
    badTicks: (count) => `Tape des numéros de 1 à ${count}, séparés par des espaces.`,
  },

  game: {
    hintAdvice: 'Tape « ? » pour un conseil.',
    earlierAdvice: 'Tape « avant » pour un autre jour ou un autre nom.',
    howToResume: 'Pour reprendre cette partie, lance : wordguess-tui resume',
    round: (round) => `Manche ${round}`,
    roundOf: (round, count) => `Manche ${round} sur ${count}`,
    guessPrompt: (guess, limit) => `Essai ${guess} sur ${limit}. Tape une lettre : `,
    guessedSoFar: (letters) => `Lettres jouées : ${letters.join(' ')}`,
    lettersGuessed: (hits, misses) => `Dans le mot : ${some(hits)}. Pas dans le mot : ${some(misses)}.`,
    giveUpAdvice: 'Tape /abandonner pour abandonner ce mot.',
    playingAs: (players, own) =>
      `Joueurs : ${players.join(', ')}. Tu joues pour ${list(own)}. Tape /aide pour les commandes.`,
    watching: (players) => `Joueurs : ${players.join(', ')}. Tu regardes. Tape /aide pour les commandes.`,
    guessesLetter: (name, letter) => `${name} essaie ${letter}.`,
    guessesWord: (name) => `${name} essaie le mot entier.`,
    scoreOf: (name, score) => `Score ${de(name)} : ${score}`,
    finalScore: 'SCORE FINAL :',
  },

  review: { heading: 'Analyse :', aWord: 'un mot' },

  spoken: {
    blank: 'vide',
    capital: (letter) => `${letter} majuscule`,
    tiles: (letters, tiles) => `${plural(letters, 'lettre')} : ${tiles.join(', ')}`,
    hit: (letter, positions) =>
      positions.length > 1
        ? `${letter} est ${positions.length} fois dans le mot, aux positions ${list(positions.map(String))}.`
        : `${letter} est dans le mot, en position ${positions.join()}.`,
    miss: (letter) => `${letter} n’est pas dans le mot.`,
    has: (name, score) => `${name} a ${points(score)}.`,
    scores: (name, won, score) => `${name} marque ${points(won)} et a ${points(score)}.`,
    loses: (name, lost, score) => `${name} perd ${points(lost)} et a ${points(score)}.`,
    spelt: (letters) => `Ça s’écrit ${letters.join(', ')}.`,
    youTyped: (letters) => `Tu as écrit ${letters.join(', ')}.`,
  },

  spelling: {
    remember: (word) => `Retiens bien : ${word}`,
    skipPrompt: 'Appuie encore sur ENTRÉE pour passer ce mot, ou tape le mot : ',
    typedLabel: 'Tu as écrit :',
    rightLabel: 'Le mot :',
    wordIs: (word) => `Le mot est ${word}`,
    written: (word) => `Ça s’écrit ${word}`,
    alsoRight: (words) => `Aussi accepté : ${words.join(', ')}`,
    rightAdvice: 'Si tu avais raison, tape /juste.',
    accepted: (word) => `D’accord ! ${word} compte comme juste, avec de l’aide.`,
    toLookAt: (words) => `À revoir : ${words.join(', ')}`,
    noAnswer: (word) => `${word} : pas de réponse`,
    youTyped: (word, typed) => `${word} : tu as écrit ${typed}`,
  },

  paper: {
    advice:
      'Tu peux changer tes réponses tant que les copies ne sont pas ramassées : tape /copie pour les voir, et /mot 1 pour revenir au mot 1.',
    entered: (word, text) => `Le mot ${word} est envoyé : ${text}`,
    skipped: (word) => `Le mot ${word} est envoyé, sans réponse.`,
    changePrompt: 'Pour changer ta réponse, retape le mot : ',
    soFar: (text) =>
      `Ta réponse pour l’instant : ${text}. Tape le mot entier pour la changer, ou juste ENTRÉE pour la garder.`,
    stillOn: (own, inPlay) =>
      `Le mot ${inPlay} est prêt, mais tu en es au mot ${own}. Finis-le, puis appuie sur ENTRÉE.`,
    movedOn: 'L’hôte a changé de mot avant ta réponse.',
    clearLine: 'Si tu avais commencé à écrire, efface avec Ctrl+U.',
    goBack: (word) => `Pour y revenir, tape /mot ${word}.`,
    answer: (word, text) => `${word}. ${text}`,
    gap: (word) => `${word}. (pas de réponse)`,
    noSuchWord: (count) =>
      count > 1 ? `Tape /mot et un numéro de 1 à ${count}.` : 'Il n’y a que le mot 1 pour l’instant.',
    corrected: 'Les notes ont été corrigées.',
  },

  room: {
    joinWith: (command) => `Pour rejoindre : ${command}`,
    orOpen: (address) => `Ou ouvre : ${address}`,
    welcome: (title) => `Bienvenue dans wordguess-tui : ${title}.`,
    nameIsAway: (name) => `${name} a une place ici, mais est hors ligne.`,
    nameIsHere: (name) => `${name} est déjà là.`,
    keyOrAskPrompt: 'Ta clé, ou Entrée pour demander à l’hôte : ',
    keyOrNamePrompt: 'Ta clé, ou Entrée pour choisir un autre nom : ',
    yourKey: (name, key) => `Ta clé est ${key}. Elle te permet de revenir avec le nom ${name}.`,
    seated: (names) => `En place : ${names.join(', ')}.`,
    nobody: 'Il n’y a encore personne.',
    away: (names) => `Hors ligne : ${names.join(', ')}.`,
    withRecord: (name, day) => `${name} (dernière visite le ${date(day)})`,
    removePrompt: (name) =>
      `Tape « oui » pour exclure ${name} en gardant son travail fini, ou « effacer » pour l’effacer aussi : `,
    stays: (name) => `${name} reste.`,
  },

  advice: {
    help: 'Tape /aide pour voir ce que tu peux faire.',
    helpAtAnyTime: 'Tape /aide quand tu veux pour voir les commandes.',
    nothingToAnswer: 'Il n’y a rien à répondre.',
    start: 'Tape /commencer pour jouer sans attendre les autres, /aide pour en savoir plus, ou /quitter.',
    startOrComputer: (levels) =>
      `Tape /ordinateur ${levels} pour lui donner une place, /commencer pour jouer sans attendre les autres, /aide pour en savoir plus, ou /quitter.`,
    rematch:
      'Tape /rejouer pour une revanche, /nouveau pour changer de jeu ou de mots, ou /quitter pour fermer le salon.',
    sameAgain:
      'Tape /rejouer pour recommencer, /nouveau pour changer de jeu ou de mots, ou /quitter pour fermer le salon.',
    morePractice: 'Tape /rejouer pour t’entraîner encore, ou /quitter pour partir.',
    awaitRematch: 'L’hôte peut lancer une revanche. Attends, ou tape /quitter pour partir.',
    awaitGame: 'L’hôte peut lancer une autre partie. Attends, ou tape /quitter pour partir.',
    anotherName: 'Tape /retour pour choisir un autre nom.',
    watching: 'Tu regardes, donc tu ne peux pas jouer. Tape /aide pour voir ce que tu peux faire.',
    wordFinished: 'Ce mot est fini. Attends le suivant.',
    notYourTurn: (name) => `Ce n’est pas ton tour : c’est celui ${de(name)}.`,
    admit: (name) => `Tape /admettre ${name}, ou /refuser ${name}.`,
    pass: 'Tape /passer pour passer son tour, ou /arrêter pour arrêter la partie.',
    next: 'Tape /suite pour continuer sans attendre.',
  },

  race: {
    wordPrompt: 'Tape un mot à faire deviner : ',
    cluePrompt: 'Tape un indice, ou juste ENTRÉE pour ne pas en donner : ',
    setBy: (name) => `${name} a choisi le mot.`,
    setterEarns: (earned) => `Ton mot te rapporte ${points(earned)}.`,
    found: (guess, earned) => `Tu as trouvé à l’essai ${guess} : ${points(earned)}.`,
    outOfGuesses: 'Tu n’as plus d’essais. Pas de point pour ce mot.',
    gaveUp: 'Tu as abandonné. Pas de point pour ce mot.',
    movedOn: 'L’hôte a changé de mot. Pas de point pour celui-ci.',
    yourPlace: (place, players, score) => `Ton rang : ${place} sur ${players}, avec ${points(score)}.`,
    triedBy: (letter, players) => `${letter} ${players} fois`,
    tried: (hits, misses) =>
      `Lettres jouées qui sont dans le mot : ${some(hits)}. Qui n’y sont pas : ${some(misses)}.`,
  },

  classTest: {
    commands:
      'Tape /suite pour le mot suivant, /retour pour le précédent, ou /qui pour savoir qui a répondu.',
    commandsWithVoice:
      'Tape /suite pour le mot suivant, /retour pour le précédent, /répéter pour le réécouter, ou /qui pour savoir qui a répondu.',
    readOut:
      'Ce mot n’a pas d’indice : lis-le tout haut d’après ta liste, ou tape /montrer pour le voir ici.',
    answered: (names) => `Réponse reçue : ${some(names, 'personne')}.`,
    yetToAnswer: (names) => `Réponse attendue : ${some(names, 'personne')}.`,
    allAnswered: 'Tout le monde ici a répondu.',
    awayWithNoAnswer: (names) => `Hors ligne, sans réponse : ${names.join(', ')}.`,
    goOn: 'Tape /suite pour continuer.',
    finish: 'Tape /suite pour ramasser les copies.',
    over: 'Le test est fini. Tape /notes pour voir les notes ici, ou lance plus tard : wordguess-tui report --tests',
    correctAdvice:
      'Tape /accepter 3 clef pour accepter une réponse au mot 3, /corriger pour les autres corrections, ou /rattrapage pour les élèves sans copie.',
    allBlank: 'Personne n’a rien écrit, donc il n’y a pas de notes.',

    nextAnyway: 'Tape encore /suite pour continuer.',
    collectAnyway: 'Tape encore /suite pour ramasser les copies.',
    endAnyway: 'Tape encore /arrêter pour ramasser les copies.',
    notCollected: 'Les copies ne sont pas ramassées, donc elles n’ont pas encore de note.',
    leavePrompt:
      'Tape « oui » pour les ramasser et partir, « non » pour partir sans finir le test, ou juste ENTRÉE pour rester : ',
    collectPrompt: 'Tape « oui » pour ramasser les copies et les noter : ',

    choicePrompt: 'Tape un numéro ou un nom, ou juste ENTRÉE pour arrêter : ',
    unchanged: 'Rien n’a changé.',
    menuItem: 'Corriger ou ramasser un test',
    fromReport: 'Pour changer une note ou ramasser des copies, choisis « Corriger ou ramasser un test ».',
  },

  classPractice: {
    begun:
      'L’entraînement a commencé. Tape /état pour voir où en est chacun et les mots les plus ratés, ou /arrêter.',
    finished: (name) => `${name} : a fini`,
    progress: (name, done, total) => `${name} : ${plural(done, 'mot')} sur ${number(total)}`,
    hardest: (words) =>
      `Les plus ratés : ${words.map(({ word, misses }) => `${word} (${plural(misses, 'faute')})`).join(', ')}`,
    nothingMissed: 'Aucun mot n’a été raté.',
  },
} satisfies Messages['plain'];
