import { unzipSync } from 'fflate';
import { GraderError } from '../grader-error.js';
import { invalidFile, messageOf } from './invalid-file.js';
import { MAX_UNPACKED_MEGABYTES, refuseOver } from './limits.js';
import type { Parts } from './open-file.js';

/** The XML files of an archive: an xlsx workbook or a QTI package. */
export function unpack(bytes: Uint8Array): Parts {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (/^collection\.anki2/.test(name)) {
          throw invalidFile('The file is an Anki package. Export "Notes in Plain Text" instead.');
        }
        if (!/\.(xml|rels|qti)$/i.test(name) || name.startsWith('__MACOSX/')) return false;
        size += originalSize;
        refuseOver(size / 1e6, MAX_UNPACKED_MEGABYTES, 'MB once unpacked');
        return true;
      },
    });
  } catch (error) {
    if (error instanceof GraderError) throw error;
    throw invalidFile(`The file is damaged (${messageOf(error)}). Save or export it again.`);
  }
}
