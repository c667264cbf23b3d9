/** Splits a line of code or a shell command into tokens, so that spacing and quotes don't count. */

export interface CodeToken {
  type: 'string' | 'number' | 'name' | 'sign' | 'flag';
  /** A string's is what stands between its quotes. */
  text: string;
  quote?: string;
}

const CODE_TOKEN =
  /(["'`])((?:\\.|(?!\1)[^\\])*)\1|(\d+(?:\.\d+)?(?![\p{L}_]))|([\p{L}\d_$]+)|[=!]==?|[-+*/%<>&|]=|\+\+|--|\*\*|\/\/|&&|\|\||<<|>>|[-=]>|::|\S/gu;
const SHELL_WORD = /(?:"[^"]*"|'[^']*'|[^\s"'|<>;&])+|>>|&&|\|\||\S/g;

export function splitCode(text: string): CodeToken[] {
  return [...text.matchAll(CODE_TOKEN)].map(([whole, quote, inside, number, name]) =>
    quote
      ? { type: 'string', text: inside!, quote }
      : { type: number ? 'number' : name ? 'name' : 'sign', text: whole },
  );
}

/** "ls -l -a", "ls -la" and "ls -al" have the same tokens. */
export function splitCommand(text: string): CodeToken[] {
  const tokens: CodeToken[] = [];
  for (const [word] of text.replace(/^\$ /, '').matchAll(SHELL_WORD)) {
    if (/^-[a-z]{1,4}$/i.test(word) && !/^-(name|type|exec|size)$/.test(word)) {
      const earlier = tokens.at(-1)?.type === 'flag' ? tokens.pop()!.text : '';
      tokens.push({ type: 'flag', text: [...earlier, ...word.slice(1)].sort().join('') });
    } else if (/^[|<>;&"']+$/.test(word)) tokens.push({ type: 'sign', text: word });
    else
      tokens.push({
        type: 'name',
        text: word
          .replace(/"([^"]*)"|'([^']*)'/g, '$1$2')
          .replace(/^\.\/(?=.)|(?<=\w)\/$/g, tokens.length ? '' : '$&'),
      });
  }
  return tokens;
}

/** Whether each bracket and quote is closed. */
export function isBalanced(tokens: readonly CodeToken[]): boolean {
  const open: string[] = [];
  for (const { type, text } of tokens) {
    if (type !== 'sign') continue;
    if ('([{'.includes(text)) open.push(text);
    else if (/^["']$/.test(text)) return false;
    else if (')]}'.includes(text) && open.pop() !== '([{'[')]}'.indexOf(text)]) return false;
  }
  return open.length === 0;
}
