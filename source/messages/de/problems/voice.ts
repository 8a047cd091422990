import type * as English from '../../en/problems/voice.ts';
import { languageName } from '../format.ts';

export const voiceProblems = {
  noSynthesizer: ({ synthesizer }) =>
    ({
      espeak: 'Zum Vorlesen installiere espeak-ng (unter Debian oder Ubuntu: sudo apt install espeak-ng).',
      macos: 'Zum Vorlesen muss der macOS-Befehl say (/usr/bin/say) wieder im PATH stehen.',
      windows: 'Zum Vorlesen installiere Windows PowerShell.',
    })[synthesizer],
  noVoice: ({ synthesizer, language }) => {
    const advice = {
      espeak: 'Die vorhandenen zeigt espeak-ng --voices',
      macos: 'Füge eine hinzu: Systemeinstellungen > Bedienungshilfen > Gesprochene Inhalte',
      windows: 'Füge eine hinzu: Einstellungen > Zeit und Sprache > Spracherkennung',
    };
    return `Dieser Computer hat keine Stimme für ${languageName(language)}. ${advice[synthesizer]}.`;
  },
} satisfies typeof English.voiceProblems;
