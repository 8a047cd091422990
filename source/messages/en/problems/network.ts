import { causeText } from './storage.ts';

/** `flag` is the option that chooses the port, such as `--port`. */
type Port = { port: number; flag: string };

const chooseAnother = (flag: string): string =>
  `Choose another with ${flag}, or take any free one with ${flag} 0.`;

export const networkProblems = {
  notAnIpAddress: ({ address }: { address: string }): string =>
    `"${address}" is not an IP address. Give --listen one of this computer's, such as 127.0.0.1.`,
  portInUse: ({ port, flag }: Port): string => `Port ${port} is in use. ${chooseAnother(flag)}`,
  cannotUsePort: ({ port, flag, cause }: Port & { cause: string }): string =>
    `Cannot use port ${port}: ${causeText(cause)}. ${chooseAnother(flag)}`,
  cannotListen: ({ address }: { address: string }): string =>
    `Cannot listen on ${address}. Give --listen one of this computer's addresses, or leave it out.`,
  tooManyJoining: (): string => 'Too many people are joining at once. Join again to play.',
  noNameInTime: (): string => 'No name was given in time. Join again to play.',
  tooMuchInput: (): string => 'That was too much input at once. Join again to go on.',
};
