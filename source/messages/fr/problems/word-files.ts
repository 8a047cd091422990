import type { wordFileProblems as english } from '../../en/problems/word-files.ts';
import { de, number, plural } from '../format.ts';
import { causeText } from './storage.ts';

const AS_CSV = 'Enregistre ou exporte son contenu en .xlsx ou en CSV, et utilise ce fichier.';
const AS_TEXT = 'Enregistre ou exporte son contenu en .docx ou en texte brut (.txt), et utilise ce fichier.';
const COPY_OUT = 'Copie ses mots dans un fichier texte, un par ligne.';
const UNPACK = 'Décompresse ce fichier, et utilise la liste de mots qu’il contient.';
const SAVE_KVTML = 'Réenregistre-le avec Parley ou KHangMan, ou mets ses mots dans un fichier texte.';
const ONE_PER_LINE = 'Mets un mot ou une expression par ligne.';
const AS_ARRAY = 'Écris les mots dans un tableau, comme ["érable", "rivière"].';
const SHORTER = 'Utilise une liste plus courte.';

const COUNTED = {
  lines: 'lignes',
  rows: 'lignes',
  words: 'mots',
  values: 'valeurs',
  cellsInLine: 'cellules sur une ligne',
  charactersInLine: 'caractères sur une ligne',
  bareWords: 'mots sans guillemets',
  keys: 'clés',
  paragraphs: 'paragraphes',
  entries: 'entrées',
  tables: 'tableaux',
  characters: 'caractères',
};

function quoted({ names, others }: { names: readonly string[]; others: number }): string {
  return names.map((name) => `« ${name} »`).join(', ') + (others > 0 ? ` et ${plural(others, 'autre')}` : '');
}

function columnNumbers(columns: number): string {
  return columns > 1 ? `un numéro de 1 à ${columns}` : 'le numéro 1';
}

export const wordFileProblems = {
  fileNotFound: ({ file }) => `Le fichier ${file} est introuvable. Vérifie le nom et le dossier.`,
  fileUnreadable: ({ file, cause }) =>
    `Impossible de lire ${file} : ${causeText(cause)}. Vérifie le fichier, ou choisis-en un autre.`,
  fileIsFolder: ({ file }) => `${file} est un dossier. Choisis un fichier de mots dedans.`,
  fileNotOrdinary: ({ file }) => `${file} n’est pas un fichier ordinaire. Choisis un fichier enregistré.`,
  fileEmpty: ({ file }) => `${file} est vide. ${ONE_PER_LINE}`,
  fileHasNoWords: ({ file }) => `${file} ne contient aucun mot. ${ONE_PER_LINE}`,
  fileHasNoShortWords: ({ file, most }) =>
    `${file} n’a aucun mot de ${most} caractères ou moins. ${ONE_PER_LINE}`,

  fileTooLarge: ({ file, megabytes }) => `${file} dépasse ${megabytes} Mo. ${SHORTER}`,
  deckTooLarge: ({ file, megabytes }) =>
    `${file} dépasse ${megabytes} Mo. Dans Anki, exporte-le sans les médias.`,
  fileHasTooMany: ({ file, most, things }) =>
    `${file} a trop ${de(COUNTED[things])} : plus de ${number(most)}. ${SHORTER}`,
  yamlTooLong: ({ file, most }) =>
    `${file} est un fichier YAML de plus de ${most / 1000} ko. Enregistre-le en JSON ou en CSV, ou utilise une liste plus courte.`,
  fileTooDeep: ({ file, most }) =>
    `${file} a plus de ${most} niveaux imbriqués. Mets ses mots dans une simple liste.`,
  archiveTooLarge: ({ file, most }) =>
    `Une fois décompressé, ${file} dépasse ${most / 2 ** 20} Mo. ${SHORTER}`,
  noMemoryForDeck: ({ file }) =>
    `${file} est un paquet Anki, et la mémoire manque pour l’ouvrir. Exporte ses notes en texte brut.`,

  unknownEncoding: ({ file, encoding }) =>
    `Impossible de lire ${file} avec l’encodage « ${encoding} ». Essaie utf-8, utf-16le, windows-1252, koi8-r ou shift_jis.`,
  sameColumnTwice: ({ file }) =>
    `Dans ${file}, les mots et les indices ne peuvent pas venir de la même colonne. Choisis-en une autre, ou none.`,
  noSuchColumn: (facts) =>
    `${facts.file} n’a pas de colonne « ${facts.name} ». Choisis parmi ${quoted(facts)}, ou donne ${columnNumbers(facts.columns)}.`,
  noColumnNames: ({ file, name, columns }) =>
    `${file} n’a pas de colonne « ${name} ». Il n’a pas d’en-tête : donne ${columnNumbers(columns)}.`,
  noSuchSection: (facts) =>
    `${facts.file} n’a pas de section « ${facts.name} ». Choisis parmi ${quoted(facts)}.`,
  noSections: ({ file, name }) => `${file} n’a pas de section « ${name} ». Il n’en a aucune.`,

  invalidJson: ({ file, line }) =>
    `${file} a une erreur de JSON vers la ligne ${line} : vérifie les guillemets, les virgules et les crochets. ${AS_ARRAY}`,
  invalidYaml: ({ file, line }) =>
    `${file} a une erreur de YAML vers la ligne ${line} : vérifie l’indentation, et mets entre guillemets droits tout texte qui contient un deux-points.`,
  badYamlAlias: ({ file }) =>
    `${file} contient un alias YAML inconnu ou trop souvent utilisé. Écris ses mots en toutes lettres.`,
  dataHasNoList: ({ file }) => `${file} n’est pas une liste de mots. ${AS_ARRAY}`,
  programHasNoList: ({ file }) =>
    `${file} est un programme sans liste de mots. Écris-en une, comme mots = ["érable", "rivière"].`,
  unclosedBracket: ({ file, line }) =>
    `Dans ${file}, un crochet ou une parenthèse de la ligne ${line} ne se ferme jamais : vérifie aussi les guillemets.`,
  kvtmlHasEntities: ({ file }) =>
    `${file} est un fichier KVTML qui définit ses propres entités. ${SAVE_KVTML}`,
  kvtmlDamaged: ({ file, line }) => `${file} est un fichier KVTML abîmé vers la ligne ${line}. ${SAVE_KVTML}`,
  documentDamaged: ({ file }) =>
    `${file} est abîmé. Ouvre-le et réenregistre-le, ou enregistre-le en texte brut ou en CSV.`,

  isOldExcel: ({ file }) =>
    `${file} est un classeur Excel ancien, abîmé ou protégé par un mot de passe. ${AS_CSV}`,
  isOldWord: ({ file }) =>
    `${file} est un document Word ancien, abîmé ou protégé par un mot de passe. ${AS_TEXT}`,
  isSlides: ({ file }) => `${file} est un diaporama. ${COPY_OUT}`,
  isUnreadableOds: ({ file }) =>
    `${file} est un classeur OpenDocument au format plat, abîmé ou protégé par un mot de passe. ${AS_CSV}`,
  isUnreadableOdt: ({ file }) =>
    `${file} est un texte OpenDocument au format plat, abîmé ou protégé par un mot de passe. ${AS_TEXT}`,
  isAppleNumbers: ({ file }) => `${file} est un classeur Numbers. ${AS_CSV}`,
  isApplePages: ({ file }) => `${file} est un document Pages. ${AS_TEXT}`,
  isPartOfDeck: ({ file }) =>
    `${file} n’est pas un paquet Anki complet. Dans Anki, exporte-le en .apkg, ou exporte ses notes en texte brut.`,
  isEbook: ({ file }) => `${file} est un livre numérique. ${COPY_OUT}`,
  isPicture: ({ file }) => `${file} est une image. Tape ses mots dans un fichier texte, un par ligne.`,
  isPdf: ({ file }) => `${file} est un fichier PDF. ${COPY_OUT}`,
  isZip: ({ file }) => `${file} est une archive ZIP. ${UNPACK}`,
  isGzip: ({ file }) => `${file} est un fichier compressé (gzip). ${UNPACK}`,
  isArchive: ({ file }) => `${file} est une archive compressée. ${UNPACK}`,
  isDatabase: ({ file }) => `${file} est une base de données. ${AS_CSV}`,
  isRtf: ({ file }) =>
    `${file} est un fichier de texte enrichi (RTF). ${AS_TEXT} Dans TextEdit, choisis Format > Convertir au format Texte.`,
  isPostScript: ({ file }) => `${file} est un fichier PostScript. ${COPY_OUT}`,
  isWebPage: ({ file }) => `${file} est une page web (HTML). ${COPY_OUT}`,
  isOtherXml: ({ file }) => `${file} est un fichier XML, mais pas un fichier de KHangMan. ${COPY_OUT}`,
  isNotText: ({ file }) =>
    `${file} n’est pas un fichier texte. Enregistre ses mots en texte brut (.txt) ou en CSV, ou donne son encodage avec --encoding.`,
} satisfies typeof english;
