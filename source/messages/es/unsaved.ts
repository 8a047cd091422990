import type { Messages } from '../catalog.ts';
import { causeText } from './problems/storage.ts';

export const unsaved = {
  reminder: (cause) => `Sin guardar: ${causeText(cause)}.`,
  savedAfterAll: 'Ya está todo guardado.',
  title: 'Sin guardar',
  question: (cause) => `Tus últimas partidas y notas no están guardadas: ${causeText(cause)}.`,
  goBack: 'Volver',
  tryAgain: 'Probar otra vez',
  saveElsewhere: 'Guardar en otra carpeta',
  lose: 'Salir y perderlas',
  folderAdvice: 'Escribe o arrastra una carpeta de otro disco, como una memoria USB.',
  folderPrompt: 'Carpeta: ',
  savedIn: (path, home) =>
    `Se guardó en ${path}. Para usarlo, copia sus carpetas en ${home}, o pon esa ruta en WORDGUESS_HOME.`,
  lost: (cause) => `Las últimas partidas y notas no se guardaron: ${causeText(cause)}.`,
} satisfies Messages['unsaved'];
