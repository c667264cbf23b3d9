/** Finds the HTML and Markdown that an editor leaves around a text. */

/** A stretch of the source, and the plain text that stands for it. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

const INLINE = /^(a|b|i|u|s|em|strong|span|font|mark|small|big|code|kbd|tt|var|sub|sup|ins)$/;
const BLOCK = /^(p|div|ul|ol|li|h[1-6]|blockquote|pre|table|tbody|thead|tr|td|th)$/;
const TAG = /<(\/?)([a-z][a-z\d]{0,9})(?:\s[^<>]{0,500})?\/?>/gi;
const EMPHASIS = /(?<![\p{L}\p{N}*`)])(\*\*|`)(?=\S)([^*`\n]{1,500})\1(?![\p{L}\p{N}*`])/gu;
const ENTITY = /&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8}\d{0,2});/gi;

// prettier-ignore
const NAMED: Record<string, string> = {
  nbsp: ' ', ensp: ' ', emsp: ' ', thinsp: ' ', shy: '', amp: '&', lt: '<', gt: '>', quot: '"',
  apos: "'", lsquo: "'", rsquo: "'", ldquo: '"', rdquo: '"', ndash: '–', mdash: '—', minus: '-',
  hellip: '...', deg: '°', times: '×', divide: '÷', plusmn: '±', le: '≤', ge: '≥', ne: '≠',
  rarr: '→', sup2: '²', sup3: '³', frac12: '½', frac14: '¼', frac34: '¾', micro: 'µ', pi: 'π',
  Omega: 'Ω', pound: '£', euro: '€', szlig: 'ß', oslash: 'ø', aelig: 'æ', oelig: 'œ',
};
// prettier-ignore
const ACCENTS: Record<string, string> = {
  grave: '\u0300', acute: '\u0301', circ: '\u0302', tilde: '\u0303', uml: '\u0308',
  ring: '\u030a', cedil: '\u0327',
};

function decode(name: string): string | undefined {
  if (name[0] === '#') {
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  }
  if (Object.hasOwn(NAMED, name)) return NAMED[name];
  return Object.hasOwn(ACCENTS, name.slice(1)) ? name[0]! + ACCENTS[name.slice(1)] : undefined;
}

/** Only a tag that is closed again is markup: the one in "use <strong>" is the subject. */
function findTags(source: string): Edit[] {
  const edits: Edit[] = [];
  const breaks: Edit[] = [];
  const open = new Map<string, Edit[]>();
  for (const match of source.matchAll(TAG)) {
    const name = match[2]!.toLowerCase();
    const block = BLOCK.test(name) || name === 'br';
    const edit = { start: match.index, end: match.index + match[0].length, text: '' };
    if (block) edit.text = '\n';
    else if (!INLINE.test(name)) continue;
    if (name === 'br') breaks.push(edit);
    else if (!match[1]) (open.get(name) ?? open.set(name, []).get(name)!).push(edit);
    else {
      const opening = open.get(name)?.pop();
      if (opening) edits.push(name === 'sup' ? { ...opening, text: '^' } : opening, edit);
    }
  }
  const breaksLine = ({ start }: Edit) => edits.length > 0 || /\S/.test(source[start - 1] ?? '');
  return [...edits, ...breaks.filter(breaksLine)];
}

/** The edits that turn `source` into plain text, in order. They may overlap: the first counts. */
export function findMarkup(source: string): Edit[] {
  const edits = findTags(source);
  for (const { index, 0: whole, 1: mark } of source.matchAll(EMPHASIS)) {
    const end = index + whole.length;
    edits.push({ start: index, end: index + mark!.length, text: '' });
    edits.push({ start: end - mark!.length, end, text: '' });
  }
  for (const { index, 0: whole, 1: name } of source.matchAll(ENTITY)) {
    const text = decode(name!);
    if (text !== undefined) edits.push({ start: index, end: index + whole.length, text });
  }
  return edits.sort((a, b) => a.start - b.start);
}
