import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const formScreen = {
  setUp: 'Preparar',
  moreOptions: 'Más opciones…',
  noneYet: 'nada todavía',
  savedAs: (path) => `se guardó como ${path}`,
  allSections: 'Todas',

  filePicker: {
    title: 'Archivo de palabras',
    prompt: 'Ruta:',
    placeholder: 'escribe, arrastra o elige',
    folder: (path) => `En ${path}`,
    noMatch: 'Ningún nombre empieza así.',
    recent: 'reciente',
  },

  listEditor: {
    help: 'Una palabra por línea, con pista si quieres: nutria - sabe nadar',
    placeholder: 'escribe o pega',
    lineCount: (count) => plural(count, 'línea'),
    pasteTooLong: (limit) => `Pega menos de ${number(limit)} caracteres, o usa un archivo.`,
  },

  keys: {
    browse: 'explorar',
    change: 'cambiar',
    clue: 'pista',
    complete: 'completar',
    done: 'listo',
    edit: 'editar',
    list: 'lista',
    newLine: 'otra línea',
    open: 'abrir',
    show: 'ver',
    tickSeveral: 'marcar varias',
    usedBefore: 'recientes',
  },
} satisfies Messages['formScreen'];
