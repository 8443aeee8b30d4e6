// Finds a language's compiled pack. build.mjs fills in the constants.
import { checksumOf, type Compressed, expand } from './compressed.js';
import { ReplyfitError } from './error.js';

export interface CompressedPack extends Compressed {
  checksum: number;
}

declare const ENGLISH: CompressedPack;

/** By tag: the pack that its script has left, or a function that runs the script. */
declare const SHELF: Record<string, CompressedPack | (() => void) | undefined>;

/** This script's `module`. Only one that was loaded from a file has both of these. */
declare const OWN_MODULE: { filename?: string; require?(path: string): unknown } | undefined;

/** A bundler sees no import here, so it leaves the languages' files alone. */
function runFileOf(tag: string): boolean {
  if (!OWN_MODULE?.filename || !OWN_MODULE.require) return false;
  try {
    OWN_MODULE.require(`./lang/${tag}.js`);
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === 'MODULE_NOT_FOUND') return false;
    throw error;
  }
}

function compressedPackOf(tag: string): CompressedPack | undefined {
  const held = SHELF[tag];
  if (typeof held === 'function') held();
  else if (!held && !runFileOf(tag)) return undefined;
  const pack = SHELF[tag];
  if (typeof pack === 'object') return pack;
  throw new Error('its script holds no pack');
}

export function damaged(tag: string, fault: string, cause?: unknown): ReplyfitError {
  const message = `replyfit/lang/${tag} cannot be used: ${fault}; install the package again`;
  return new ReplyfitError('invalid_pack', message, { cause });
}

/** Undefined if the language is not imported and has no file at hand. Throws only ReplyfitError. */
export function packOf(tag: string): Uint8Array | undefined {
  try {
    if (tag === 'en') return expand(ENGLISH);
    const compressed = compressedPackOf(tag);
    if (!compressed) return undefined;
    const pack = expand(compressed);
    if (checksumOf(pack) === compressed.checksum) return pack;
    throw new Error('the checksum differs');
  } catch (cause) {
    throw damaged(tag, 'its file is damaged or unreadable', cause);
  }
}
