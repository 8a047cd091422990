import type * as english from '../../en/problems/usage.ts';
import { day } from '../format.ts';

const SEE_HELP = 'Ejecuta wordguess-tui --help para ver las opciones.';
const NAME_A_LIST = 'Indica un archivo de palabras, o un tema con --pack.';

function leaveOut({ flag = 'el archivo' }: { flag?: string }): string {
  return `Quita ${flag}.`;
}

function chooseFrom(names: readonly string[]): string {
  return `Elige entre: ${names.join(', ')}.`;
}

export const usageProblems = {
  fault: ({ cause }) => `Algo falló: ${cause}.`,
  faultOnGuestScreen: () => 'Algo falló en tu pantalla. Vuelve a entrar para seguir.',

  notALocale: ({ text, names }) => `Los textos del juego no están en «${text}». ${chooseFrom(names)}`,
  unknownCommand: ({ text, names }) =>
    `No existe el comando «${text}». Elige entre ${names.join(', ')}, o mira --help.`,
  fileWithoutCommand: ({ text }) =>
    `No existe el comando «${text}». Para jugar con un archivo, pon delante «duel» o «solo».`,
  takesOneArgument: ({ command }) =>
    `Sobran argumentos: ${command} lleva uno; ponlo entre comillas si tiene espacios.`,
  takesNoArgument: ({ command }) => `Sobran argumentos: ${command} no lleva ninguno.`,
  emptyArgument: ({ command }) => `El argumento de ${command} está vacío. Complétalo o quítalo.`,
  unknownFlag: ({ flag }) => `No existe la opción «${flag}». ${SEE_HELP}`,
  flagNeedsValue: ({ flag }) => `${flag} necesita un valor. ${SEE_HELP}`,
  flagTakesNoValue: ({ flag, text }) => `«${text}» no es un valor de ${flag}. Pon la opción sola.`,
  flagRepeated: ({ flag }) => `${flag} aparece más de una vez. Deja solo una.`,
  flagDoesNotApply: ({ flag, command, commands }) =>
    `${flag} no se usa con ${command ?? 'el menú'}. Va con: ${commands.join(', ')}.`,

  notRounds: ({ text }) => `«${text}» no es un número de rondas. Pon un número entero, 1 o más.`,
  notNewWords: ({ text }) => `«${text}» no es un número de palabras nuevas. Pon un número entero, 0 o más.`,
  notAPort: ({ text, flag }) => `«${text}» no es un puerto. Pon en ${flag} un número del 0 al 65535.`,
  notSeats: ({ text, most }) =>
    `«${text}» no es un número de participantes. Pon en --seats un número del 2 al ${most}.`,
  notALanguage: ({ text }) => `«${text}» no es una etiqueta de idioma conocida. Pon una como es, sv o tr.`,
  notAClass: ({ text, most }) =>
    `«${text}» no puede ser el nombre de una clase. Usa hasta ${most} caracteres, sin paréntesis, como 4B.`,
  notAPack: ({ text, names }) => `«${text}» no es un tema. ${chooseFrom(names)}`,
  notALevel: ({ text, names }) => `«${text}» no es un nivel del robot. ${chooseFrom(names)}`,
  notAHostedGame: ({ text, names }) => `«${text}» no es un juego de sala. ${chooseFrom(names)}`,

  fileAndPack: () => '--pack elige palabras del juego. Indica un archivo o un tema, no los dos.',
  besideCode: (extra) => `--code ya trae su palabra y su idioma. ${leaveOut(extra)}`,
  besideOwnWords: (extra) => `Con --own-words, las palabras las ponen quienes juegan. ${leaveOut(extra)}`,
  besideDue: (extra) => `--due toma las palabras pendientes de todas tus listas. ${leaveOut(extra)}`,
  besideResume: (extra) =>
    `--resume conserva las palabras, las reglas y los lugares de la partida guardada. ${leaveOut(extra)}`,
  flagNeedsFile: ({ flag }) => `${flag} dice cómo leer un archivo de palabras. Indica también el archivo.`,
  watchAndPlayer: () =>
    'Con --watch aquí no juega nadie, y cada cual pone su nombre al entrar. Quita --player.',
  jsonAndCsv: () => 'Pon --json o --csv, no los dos.',
  speakInHostedPractice: () =>
    'En una práctica en grupo cada cual va por una palabra distinta, así que un solo equipo no puede decirlas. Quita --speak, o usa host --game test.',
  testNeedsList: () => `Un examen necesita una lista. ${NAME_A_LIST}`,
  practiceNeedsList: () => `Una práctica necesita una lista. ${NAME_A_LIST}`,
  everyWordDropped: () =>
    'Todas las palabras de esta lista están descartadas. Se recuperan en Informe, en el menú.',
  noPathTyped: () => 'Escribe la ruta de tu archivo, o elige otras palabras.',
  noListTyped: () => 'Escribe algunas palabras, o elige otras.',
  noAlphabetForComputer: () =>
    'El robot no puede jugar con algunas de estas palabras: su escritura no tiene alfabeto. Juega contra una persona.',

  tooManyNames: ({ most }) =>
    `Este juego admite ${most > 1 ? `${most} nombres` : 'un solo nombre'}. Quita un --player.`,
  twinNames: ({ name }) =>
    `Hay dos personas que se llaman ${name}. Elige otro nombre, para saber a quién le toca.`,
  tooFewSeats: ({ players }) => `Aquí ya hay ${players} participantes. Pon --seats ${players} o más.`,
  hostHasNoSeat: () => 'Quien dirige no juega en una práctica ni en un examen. Quita --player.',
  noSeatInDuel: ({ text, names }) => `«${text}» no juega en ese duelo. ${chooseFrom(names)}`,

  // These three give dates as they are typed.
  notADate: ({ text, today }) => `«${text}» no es una fecha. Escríbela así: ${today}.`,
  dateInFuture: ({ date, today }) => `Aún falta para el ${date}. Elige hoy, ${today}, o un día anterior.`,
  dateTooEarly: ({ date, first }) =>
    `No hay palabra para el ${date}. La primera palabra del día es la del ${first}.`,
  dailyFromNewerVersion: ({ date }) =>
    `La palabra del ${day(date)} se jugó en una versión más nueva. Actualiza el juego para verla.`,

  mistypedChallenge: () =>
    'Ese código no es correcto. Mira si falta algún carácter o hay alguno mal escrito.',
  alreadyAChallenge: () => 'Eso ya es un código. Para jugarlo, usa wordguess-tui solo --code.',
  noChallengeTyped: () => 'Escribe primero el código.',
  noSecretWordTyped: () => 'Escribe primero la palabra secreta.',
} satisfies typeof english.usageProblems;
