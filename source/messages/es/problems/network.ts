import type * as english from '../../en/problems/network.ts';
import { causeText } from './storage.ts';

const chooseAnother = (flag: string): string =>
  `Elige otro con ${flag}, o usa cualquiera libre con ${flag} 0.`;

export const networkProblems = {
  notAnIpAddress: ({ address }) =>
    `«${address}» no es una dirección IP. Pon en --listen una de este equipo, como 127.0.0.1.`,
  portInUse: ({ port, flag }) => `El puerto ${port} está ocupado. ${chooseAnother(flag)}`,
  cannotUsePort: ({ port, flag, cause }) =>
    `No se puede usar el puerto ${port}: ${causeText(cause)}. ${chooseAnother(flag)}`,
  cannotListen: ({ address }) =>
    `No se puede abrir la sala en ${address}. Pon en --listen una dirección de este equipo, o quita esa opción.`,
  tooManyJoining: () => 'Está entrando demasiada gente a la vez. Vuelve a entrar para jugar.',
  noNameInTime: () => 'No escribiste un nombre a tiempo. Vuelve a entrar para jugar.',
  tooMuchInput: () => 'Enviaste demasiado texto de golpe. Vuelve a entrar para seguir.',
} satisfies typeof english.networkProblems;
