import { invalidFile } from './invalid-file.js';

/** The detector's confidence in a byte-order mark or a declaration, and the least that tells more than chance. */
const CERTAIN = 0.9;
const LIKELY = 0.3;
/** Their encodings differ in a few signs, such as "½", which no statistics settle. */
const WESTERN = /^(en|de|fr|es|pt|it|nl|da|no|sv|fi)$/;

/** The detector weighs 700 kB, so it is fetched only for a file that is not UTF-8. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const utf8 = new TextDecoder().decode(bytes);
  if (!/[\0\ufffd]/.test(utf8)) return utf8;

  const { chardet } = await import('jschardet');
  const { encoding, confidence, language } = chardet.detect(bytes, { maxBytes: bytes.length });
  const least = WESTERN.test(language ?? '') && !encoding?.startsWith('utf') ? CERTAIN : LIKELY;
  const label = encoding && confidence >= least ? encoding : 'windows-1252';
  const count = (signs: RegExp) => utf8.length - utf8.replace(signs, '').length;
  const isMixed = !label.startsWith('utf') && count(/[\x80-\ufffc]/g) >= (count(/\ufffd/g) || 1);
  try {
    const name = isMixed ? 'utf-8' : label.replace(/-sig$|-(?=[lb]e$)/, '');
    const decoder = new TextDecoder(name, { fatal: true });
    // Without `stream`, some Node versions decode Windows-1252 as Latin-1 and lose curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    const line = utf8.slice(0, utf8.indexOf('\ufffd')).split('\n').length;
    throw invalidFile(
      `Line ${line} is not UTF-8, and no other encoding fits. Save the file as UTF-8.`,
    );
  }
}
