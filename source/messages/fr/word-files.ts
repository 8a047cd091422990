import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

type Examples = Parameters<Messages['wordFiles']['notes']['notation']>[0];

/** The verb is given for one entry and for several. */
function doubt(one: string, many: string): (facts: Examples) => string {
  return ({ examples, others }) => {
    const each = examples.map(({ cell, forms, line }) => {
      const reading =
        forms.join() === cell ? 'en entier' : `comme ${forms.map((form) => `« ${form} »`).join(' ou ')}`;
      return `« ${cell} »${line ? ` (ligne ${line})` : ''} a été lu ${reading}`;
    });
    const rest = others > 0 ? `, et ${plural(others, 'autre')}` : '';
    return `${plural(examples.length + others, `entrée ${one}`, `entrées ${many}`)} : ${each.join(', ')}${rest}`;
  };
}

export const wordFiles = {
  notes: {
    encoding: ({ encoding }) => `Le texte semble être en ${encoding}`,
    hunspell: 'Lu comme un dictionnaire Hunspell, sans son nombre de mots ni ses drapeaux',
    language: 'Langue du fichier inconnue',
    settings: 'Réglages du début ignorés',
    comment: 'Commentaire ignoré',
    fence: 'Marque de bloc de code ignorée',
    quotes: 'Texte entre guillemets lu comme des cellules',
    formatting: 'Mise en forme retirée',
    hiddenSheet: 'Feuille masquée ignorée',
    hiddenRow: 'Ligne masquée lue quand même',
    picture: 'Carte à image masquée ignorée',
    notText: 'Élément ignoré, car ce n’est pas un mot',
    keys: 'Clés de l’objet lues comme des mots, et valeurs comme des indices',
    arrays: 'Mots pris dans les tableaux de l’objet',
    everyList: 'Toutes les listes du programme ont été lues',

    title: 'Titre du document ignoré',
    heading: 'Titre ignoré',
    marker: 'Numéro ou puce de liste retiré',
    unlisted: 'Ligne ignorée, car elle ne fait pas partie de la liste',
    fillIn: 'Ligne à remplir ignorée',
    total: 'Total ignoré',
    sentence: 'Phrase ignorée parmi les mots',
    besideTable: 'Paragraphe ignoré à côté d’un tableau',
    prose: 'Lignes de plusieurs mots lues comme des expressions',
    split: 'Ligne coupée en plusieurs mots',
    phrase: 'La seule ligne est lue comme une expression ; pour des mots séparés, mets-en un par ligne',
    alternate: 'Une ligne sur deux lue comme l’indice de celle du dessus',
    runTogether: 'Ligne coupée aux points-virgules, en mots avec indices',
    listsAsClues: 'Listes lues comme des indices',
    restOfClue: 'Ligne ajoutée à l’indice du dessus',
    cellLines: 'Lignes d’une cellule réunies',

    aboveTable: 'Ligne ignorée au-dessus du tableau',
    header: 'Ligne ignorée, car elle ressemble à un en-tête',
    loneHeader: 'Ligne ignorée, car elle ressemble à un en-tête',
    otherHeader: 'Autre ligne d’en-têtes ignorée',
    topics: 'Ligne ignorée, car elle semble décrire les mots',
    pair: ({ wordColumn, clueColumn }) =>
      `Mots lus dans la colonne ${wordColumn}, et indices dans la colonne ${clueColumn}`,
    column: ({ wordColumn }) => `Mots lus dans la colonne ${wordColumn} d’un tableau`,
    everyColumn: 'Mots lus dans toutes les colonnes',
    sideBySide: 'Les listes placées côte à côte ont été lues',
    otherColumns: 'Autres colonnes ignorées',
    longRow: 'Fin d’une longue ligne ajoutée à son indice',
    unevenRow: 'Ligne lue avec plus de cellules que l’en-tête',
    noWord: 'Ligne sans mot ignorée',
    secondForm: 'Mot pris dans la colonne suivante, car sa cellule est vide',
    lacksColumn: 'Tableaux ignorés, car ils n’ont pas la colonne de mots choisie',
    spare: 'Section ignorée, car elle semble sans mots',
    unlike: 'Section lue, mais différente des autres et peut-être sans mots',

    remark: 'Remarque retirée à côté d’un mot',
    forms: 'Formes d’un mot lues comme des mots à part',
    address: 'Adresse ou nom de fichier ignoré',
    longClue: ({ most }) => `Indice de plus de ${most} caractères raccourci`,
    tooLong: ({ most }) => `Entrée de plus de ${most} caractères ignorée`,
    noLetter: 'Entrée sans lettre ignorée',
    damaged: 'Entrée ignorée à cause d’un caractère illisible',
    notation: doubt('contient peut-être plus qu’un mot', 'contiennent peut-être plus qu’un mot'),
    cutOnGuess: doubt('est peut-être mal découpée', 'sont peut-être mal découpées'),
    unlikeRest: doubt('ne va peut-être pas avec le reste', 'ne vont peut-être pas avec le reste'),
    duplicates: ({ entries }) => `${plural(entries, 'entrée répète', 'entrées répètent')} un mot déjà lu`,
  },
  cures: {
    encoding: 'si des lettres sont abîmées, donne --language ou --encoding, ou enregistre-le en UTF-8',
    comment: 'si c’est un mot, mets-le entre guillemets droits',
    hiddenRow: 'supprime-la si tu n’en veux pas',
    everyList: 'choisis parmi elles avec --section',
    heading: 'si c’est un mot, écris-le comme les autres',
    unlisted: 'si elle en fait partie, mets-lui un numéro ou une puce',
    sentence: 'choisis une section avec --section, ou commence la phrase par #',
    besideTable: 's’il contient des mots, mets-les dans le tableau',
    prose: 'mets un mot par ligne, ou choisis avec --section',
    split: 'si c’est un texte ou une expression, mets une entrée par ligne',
    listsAsClues: 'si ce sont les mots, mets chaque liste sous un titre, pour --section',
    restOfClue: 'si c’est un mot, donne-lui un indice',
    header: 'ses noms sont inconnus, alors vérifie --word-column et --clue-column',
    loneHeader: 'si c’est un mot, ajoute au-dessus une ligne « Mot »',
    topics: 'si elle contient des mots, utilise --word-column',
    pair: 'choisis-en d’autres avec --word-column et --clue-column',
    column: 'choisis-en une autre avec --word-column',
    everyColumn: 'pour n’en jouer qu’une, choisis-la avec --word-column',
    sideBySide: 'pour n’en jouer qu’une, choisis-la avec --word-column',
    unevenRow: 'mets entre guillemets droits les cellules qui contiennent un séparateur',
    noWord: 's’il est dans une autre colonne, déplace-le ou utilise --word-column',
    secondForm: 'si ce n’est pas un mot, supprime sa ligne',
    spare: 'choisis-la avec --section',
    unlike: 'choisis avec --section',
    address: 'choisis les mots avec --word-column',
    tooLong: 'mets un mot par ligne, ou utilise --word-column',
    damaged: 'donne --encoding, ou retape-la',
    notation: 'écris seulement le mot, et mets les remarques dans son indice',
    cutOnGuess: 'écris chaque réponse en entier, avec | entre les réponses',
    unlikeRest: 'écris une entrée par ligne, comme « mot - indice », et commence les autres lignes par #',
  },
  atLine: (note, line) => `Ligne ${line} : ${note}`,
  withCount: (note, count) => `${note} (${number(count)} en tout)`,
  withLines: (note, count, lines, hasMore) =>
    `${note} (${number(count)} en tout : lignes ${lines.join(', ')}${hasMore ? ', etc.' : ''})`,
  withCure: (note, cure) => `${note} ; ${cure}`,

  words: (words) => plural(words, 'mot'),
  wordsWithClues: (words) => `${plural(words, 'mot')}, avec ${words < 2 ? 'indice' : 'indices'}`,
  wordsWithSomeClues: (words, clues) => `${plural(words, 'mot')}, dont ${number(clues)} avec indice`,
  sections: (names) => `Sections, pour --section : ${names.join(', ')}`,

  encodings: {
    'windows-1252': 'Europe de l’Ouest',
    macintosh: 'Europe de l’Ouest, ancien Mac',
    'windows-1250': 'Europe centrale',
    'windows-1251': 'Cyrillique',
    'koi8-r': 'Cyrillique, KOI8',
    'windows-1253': 'Grec',
    'windows-1254': 'Turc',
    'windows-1255': 'Hébreu',
    'windows-1256': 'Arabe',
    'windows-1257': 'Balte',
    shift_jis: 'Japonais',
    gb18030: 'Chinois simplifié',
    big5: 'Chinois traditionnel',
    'euc-kr': 'Coréen',
  },
} satisfies Messages['wordFiles'];
