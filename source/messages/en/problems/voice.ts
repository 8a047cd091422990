type Synthesizer = 'espeak' | 'macos' | 'windows';

export const voiceProblems = {
  noSynthesizer: ({ synthesizer }: { synthesizer: Synthesizer }): string =>
    ({
      espeak: 'To hear the words, install espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng).',
      macos: 'To hear the words, put the say command of macOS (/usr/bin/say) back on the PATH.',
      windows: 'To hear the words, install Windows PowerShell.',
    })[synthesizer],
  /** The language is a tag such as `fr-CA`. */
  noVoice: ({ synthesizer, language }: { synthesizer: Synthesizer; language: string }): string => {
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    const advice = {
      espeak: 'espeak-ng --voices lists those that it has',
      macos: 'add one in System Settings, under Accessibility and Spoken Content',
      windows: 'add one in Settings, under Time & language and Speech',
    };
    return `This computer has no voice for ${name}: ${advice[synthesizer]}.`;
  },
};
