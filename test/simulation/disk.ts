import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { replace } from './clock.ts';

/** It is thrown through the host's code at the moment when its process dies. */
export class Crash extends Error {}

const CHANGES = ['renameSync', 'linkSync', 'rmSync', 'ftruncateSync', 'mkdirSync'];

/** The real storage code writes real files, through functions that fail when they are told to. */
export class Disk {
  /** A full disk takes the start of a write and refuses the rest. */
  isFull = false;
  /** The process dies in the middle of the change that brings this to zero. */
  changesUntilCrash = Number.POSITIVE_INFINITY;

  install(random) {
    const real = { ...fs };
    const change = (name) => [
      name,
      (...args) => {
        if (--this.changesUntilCrash <= 0) throw new Crash();
        return real[name](...args);
      },
    ];
    const writeFileSync = (file, content, options) => {
      const left = --this.changesUntilCrash;
      if (left < 0) throw new Crash();
      const bytes = Buffer.from(content);
      const isCut = left === 0 || (this.isFull && bytes.length > 0);
      const size = isCut ? Math.floor(random() * bytes.length) : bytes.length;
      real.writeFileSync(file, bytes.subarray(0, size), { ...options, flush: false });
      if (left === 0) throw new Crash();
      if (isCut) throw Object.assign(new Error('The disk is full'), { code: 'ENOSPC' });
    };
    const undo = replace(fs, {
      ...Object.fromEntries(CHANGES.map(change)),
      writeFileSync,
      fdatasyncSync() {},
    });
    syncBuiltinESMExports();
    return () => {
      undo();
      syncBuiltinESMExports();
    };
  }
}
