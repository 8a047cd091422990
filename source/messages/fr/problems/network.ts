import type { networkProblems as english } from '../../en/problems/network.ts';
import { causeText } from './storage.ts';

const chooseAnother = (flag: string): string =>
  `Choisis-en un autre avec ${flag}, ou prends un port libre avec ${flag} 0.`;

export const networkProblems = {
  notAnIpAddress: ({ address }) =>
    `« ${address} » n’est pas une adresse IP. Donne à --listen une adresse de cet ordinateur, comme 127.0.0.1.`,
  portInUse: ({ port, flag }) => `Le port ${port} est déjà pris. ${chooseAnother(flag)}`,
  cannotUsePort: ({ port, flag, cause }) =>
    `Impossible d’utiliser le port ${port} : ${causeText(cause)}. ${chooseAnother(flag)}`,
  cannotListen: ({ address }) =>
    `Impossible d’écouter sur ${address}. Donne à --listen une adresse de cet ordinateur, ou enlève cette option.`,
  tooManyJoining: () => 'Trop de monde arrive en même temps. Reconnecte-toi pour jouer.',
  noNameInTime: () => 'Tu n’as pas donné ton nom à temps. Reconnecte-toi pour jouer.',
  tooMuchInput: () => 'Trop de texte d’un seul coup. Reconnecte-toi pour continuer.',
} satisfies typeof english;
