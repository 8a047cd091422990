import type * as english from '../../en/problems/voice.ts';
import { languageName } from '../format.ts';

export const voiceProblems = {
  noSynthesizer: ({ synthesizer }) =>
    ({
      espeak: 'Para oír las palabras, instala espeak-ng (en Debian o Ubuntu: sudo apt install espeak-ng).',
      macos: 'Para oír las palabras, vuelve a poner en el PATH el comando say de macOS (/usr/bin/say).',
      windows: 'Para oír las palabras, instala Windows PowerShell.',
    })[synthesizer],
  noVoice: ({ synthesizer, language }) => {
    const advice = {
      espeak: 'espeak-ng --voices muestra las que tiene',
      macos: 'añade una en Ajustes del Sistema, en Accesibilidad y Contenido leído',
      windows: 'añade una en Configuración, en Hora e idioma y Voz',
    };
    return `Este equipo no tiene voz en ${languageName(language)}: ${advice[synthesizer]}.`;
  },
} satisfies typeof english.voiceProblems;
