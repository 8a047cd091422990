import type { voiceProblems as english } from '../../en/problems/voice.ts';
import { languageName } from '../format.ts';

export const voiceProblems = {
  noSynthesizer: ({ synthesizer }) =>
    ({
      espeak:
        'Pour entendre les mots, installe espeak-ng (sur Debian ou Ubuntu : sudo apt install espeak-ng).',
      macos: 'Pour entendre les mots, remets la commande say de macOS (/usr/bin/say) dans le PATH.',
      windows: 'Pour entendre les mots, installe Windows PowerShell.',
    })[synthesizer],
  noVoice: ({ synthesizer, language }) => {
    const advice = {
      espeak: 'espeak-ng --voices donne la liste de ses voix',
      macos: 'ajoutes-en une dans Réglages Système, sous Accessibilité puis Contenu énoncé',
      windows: 'ajoutes-en une dans Paramètres, sous Heure et langue puis Voix',
    };
    return `Cet ordinateur n’a pas de voix en ${languageName(language)} : ${advice[synthesizer]}.`;
  },
} satisfies typeof english;
