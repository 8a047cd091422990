import type { usageProblems as english } from '../../en/problems/usage.ts';

const SEE_HELP = 'Lance wordguess-tui --help pour voir les options.';

function leaveOut({ flag = 'le fichier' }: { flag?: string }): string {
  return `Enlève ${flag}.`;
}

function chooseFrom(names: readonly string[]): string {
  return `Choisis parmi : ${names.join(', ')}.`;
}

export const usageProblems = {
  fault: ({ cause }) => `Il y a eu un problème : ${cause}.`,
  faultOnGuestScreen: () => 'Il y a eu un problème sur ton écran. Reconnecte-toi pour continuer.',

  notALocale: ({ text, names }) => `Le jeu n’est pas traduit en « ${text} ». ${chooseFrom(names)}`,
  unknownCommand: ({ text, names }) =>
    `Commande inconnue : « ${text} ». Choisis parmi ${names.join(', ')}, ou regarde --help.`,
  fileWithoutCommand: ({ text }) =>
    `Commande inconnue : « ${text} ». Pour jouer avec un fichier, mets duel ou solo devant.`,
  takesOneArgument: ({ command }) =>
    `Trop d’arguments : ${command} n’en prend qu’un ; s’il a des espaces, mets-le entre guillemets droits.`,
  takesNoArgument: ({ command }) => `Trop d’arguments : ${command} n’en prend aucun.`,
  emptyArgument: ({ command }) => `L’argument de ${command} est vide. Remplis-le, ou enlève-le.`,
  unknownFlag: ({ flag }) => `Option inconnue : « ${flag} ». ${SEE_HELP}`,
  flagNeedsValue: ({ flag }) => `Il manque une valeur après ${flag}. ${SEE_HELP}`,
  flagTakesNoValue: ({ flag, text }) => `${flag} ne prend pas de valeur. Enlève « ${text} ».`,
  flagRepeated: ({ flag }) => `L’option ${flag} est donnée plusieurs fois. N’en garde qu’une.`,
  flagDoesNotApply: ({ flag, command, commands }) =>
    `L’option ${flag} ne va pas avec ${command ?? 'le menu'}. Elle va avec : ${commands.join(', ')}.`,

  notRounds: ({ text }) => `« ${text} » n’est pas un nombre de manches. Donne un nombre entier, 1 ou plus.`,
  notNewWords: ({ text }) =>
    `« ${text} » n’est pas un nombre de mots nouveaux. Donne un nombre entier, 0 ou plus.`,
  notAPort: ({ text, flag }) => `« ${text} » n’est pas un port. Donne à ${flag} un nombre de 0 à 65535.`,
  notSeats: ({ text, most }) =>
    `« ${text} » n’est pas un nombre de joueurs. Donne à --seats un nombre de 2 à ${most}.`,
  notALanguage: ({ text }) =>
    `« ${text} » n’est pas un code de langue connu. Donne un code comme fr, sv ou tr.`,
  notAClass: ({ text, most }) =>
    `« ${text} » ne peut pas être un nom de classe. Donne au plus ${most} caractères, sans parenthèses, comme CM2.`,
  notAPack: ({ text, names }) => `« ${text} » n’est pas un thème. ${chooseFrom(names)}`,
  notALevel: ({ text, names }) => `« ${text} » n’est pas un niveau de l’ordinateur. ${chooseFrom(names)}`,
  notAHostedGame: ({ text, names }) => `« ${text} » n’est pas un jeu pour un salon. ${chooseFrom(names)}`,

  fileAndPack: () => '--pack choisit des mots du jeu. Donne un fichier ou un thème, pas les deux.',
  besideCode: (extra) => `--code contient déjà son mot et sa langue. ${leaveOut(extra)}`,
  besideOwnWords: (extra) => `Avec --own-words, les joueurs choisissent les mots. ${leaveOut(extra)}`,
  besideDue: (extra) => `--due prend les mots à revoir de toutes tes listes. ${leaveOut(extra)}`,
  besideResume: (extra) =>
    `--resume garde les mots, les règles et les places de la partie enregistrée. ${leaveOut(extra)}`,
  flagNeedsFile: ({ flag }) => `${flag} dit comment lire un fichier de mots. Donne aussi le fichier.`,
  watchAndPlayer: () =>
    'Avec --watch, personne ne joue ici, et les invités donnent leur nom. Enlève --player.',
  jsonAndCsv: () => 'Donne --json ou --csv, pas les deux.',
  speakInHostedPractice: () =>
    'Dans un entraînement en salon, chacun a son propre mot : un seul ordinateur ne peut pas tous les lire. Enlève --speak, ou lance host --game test.',
  testNeedsList: () => 'Il faut une liste pour un test. Donne un fichier de mots, ou un thème avec --pack.',
  practiceNeedsList: () =>
    'Il faut une liste pour s’entraîner. Donne un fichier de mots, ou un thème avec --pack.',
  everyWordDropped: () =>
    'Tous les mots de cette liste ont été écartés. Le Bilan, dans le menu, peut les remettre.',
  noPathTyped: () => 'Tape le chemin de ton fichier, ou choisis d’autres mots.',
  noListTyped: () => 'Tape des mots, ou choisis une autre liste.',
  noAlphabetForComputer: () =>
    'L’ordinateur ne peut pas jouer certains de ces mots : leur écriture n’a pas d’alphabet. Joue plutôt contre une personne.',

  tooManyNames: ({ most }) =>
    `Ce jeu ne prend ${most > 1 ? `que ${most} noms` : 'qu’un nom'}. Enlève un --player.`,
  twinNames: ({ name, players }) =>
    `${players > 2 ? 'Deux' : 'Les deux'} joueurs s’appellent ${name}. Choisis un autre nom, pour savoir à qui c’est le tour.`,
  tooFewSeats: ({ players }) => `Il y a déjà ${players} joueurs ici. Donne --seats ${players} ou plus.`,
  hostHasNoSeat: () => 'L’hôte ne joue pas dans un entraînement ou un test. Enlève --player.',
  noSeatInDuel: ({ text, names }) => `« ${text} » n’a pas de place dans ce duel. ${chooseFrom(names)}`,

  // These dates are written as they must be typed.
  notADate: ({ text, today }) =>
    `« ${text} » n’est pas une date. Écris l’année, le mois et le jour, comme ${today}.`,
  dateInFuture: ({ date, today }) =>
    `Le ${date} n’est pas encore arrivé. Choisis aujourd’hui, ${today}, ou avant.`,
  dateTooEarly: ({ date, first }) =>
    `Il n’y a pas de mot pour le ${date}. Les mots du jour commencent le ${first}.`,
  dailyFromNewerVersion: ({ date }) =>
    `Le mot du ${date} a été joué dans une version plus récente. Mets le jeu à jour pour le voir.`,

  mistypedChallenge: () => 'Ce code n’est pas bon. Cherche un caractère faux ou oublié.',
  alreadyAChallenge: () => 'C’est déjà un code. Pour le jouer, utilise solo --code.',
  noChallengeTyped: () => 'Tape d’abord le code.',
  noSecretWordTyped: () => 'Tape d’abord le mot secret.',
} satisfies typeof english;
