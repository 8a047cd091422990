import type * as English from '../../en/problems/network.ts';
import { causeText } from './storage.ts';

const chooseAnother = (flag: string): string =>
  `Wähle mit ${flag} einen anderen oder nimm mit ${flag} 0 einen freien.`;

export const networkProblems = {
  notAnIpAddress: ({ address }) =>
    `„${address}“ ist keine IP-Adresse. Gib bei --listen eine dieses Computers an, etwa 127.0.0.1.`,
  portInUse: ({ port, flag }) => `Port ${port} ist belegt. ${chooseAnother(flag)}`,
  cannotUsePort: ({ port, flag, cause }) =>
    `Port ${port} lässt sich nicht nutzen: ${causeText(cause)}. ${chooseAnother(flag)}`,
  cannotListen: ({ address }) =>
    `Die Adresse ${address} lässt sich nicht nutzen. Gib bei --listen eine dieses Computers an oder lass es weg.`,
  tooManyJoining: () => 'Gerade wollen zu viele auf einmal herein. Verbinde dich noch einmal.',
  noNameInTime: () => 'Der Name kam nicht rechtzeitig. Verbinde dich noch einmal.',
  tooMuchInput: () => 'Das war zu viel Eingabe auf einmal. Verbinde dich noch einmal.',
} satisfies typeof English.networkProblems;
