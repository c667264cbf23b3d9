/** Writes LaTeX as one would type it: `\frac{n+4}{3}` as "(n+4)/3". */

// prettier-ignore
const SYMBOLS: Record<string, string> = {
  times: '×', cdot: '·', div: '÷', pm: '±', le: '≤', leq: '≤', leqslant: '≤', ge: '≥', geq: '≥',
  geqslant: '≥', lt: '<', gt: '>', ne: '≠', neq: '≠', approx: '≈', infty: '∞', circ: '°',
  degree: '°', to: '→', rightarrow: '→', longrightarrow: '→', Rightarrow: '⇒',
  rightleftharpoons: '⇌', pounds: '£', euro: '€', mid: '|', pi: 'π', alpha: 'α', beta: 'β',
  gamma: 'γ', theta: 'θ', lambda: 'λ', mu: 'μ', rho: 'ρ', sigma: 'σ', omega: 'ω', phi: 'φ',
  Delta: 'Δ', Omega: 'Ω', left: '', right: '', displaystyle: '', quad: ' ', qquad: ' ',
  sin: ' sin ', cos: ' cos ', tan: ' tan ', ln: ' ln ', log: ' log ', exp: ' exp ',
};
const STYLE = /^(text(rm|bf|it)?|math(rm|bf|it)|mbox|operatorname|boxed|ce)$/;
const TOKEN = /\\[a-zA-Z]+|\\.|[^]/gu;
const DELIMITER = /\\[()[\]]|(?<!\\)\$/g;
/** "$5 and $10" is money. */
const IS_LATEX = /\\[a-zA-Z([%]|[_^]\{|^\$[^$]*[^$\s]\$\.?$|^\$\$.+\$\$$|\$[a-z][^$]*\$/;

const ATOM = /^(\d+(\.\d+)?|\p{L})$/u;
const bracketed = (text: string): string => (ATOM.test(text) ? text : `(${text})`);

function fraction(top: string, bottom: string, before: string): string {
  const plain = `${bracketed(top)}/${bracketed(bottom)}`;
  if (!/^\d+\/\d+$/.test(plain) || /[/^÷]$/.test(before)) return `(${plain})`;
  // After a whole number it makes a mixed one.
  return /\d$/.test(before) ? ` ${plain}` : plain;
}

/** The plain text; `undefined` if there is no LaTeX, or a command that has no plain form. */
export function fromLatex(text: string): string | undefined {
  if (!IS_LATEX.test(text)) return undefined;
  const tokens = (text.replace(DELIMITER, '').match(TOKEN) ?? []).reverse();
  let known = true;

  function readUntil(closing?: string): string {
    let result = '';
    while (tokens.length > 0 && tokens.at(-1) !== closing) result += readOne(result);
    tokens.pop();
    return result;
  }
  function readArgument(): string {
    while (tokens.at(-1) === ' ') tokens.pop();
    return readOne('').trim();
  }
  function readCommand(name: string, before: string): string {
    if (/^[dt]?frac$/.test(name)) return fraction(readArgument(), readArgument(), before);
    if (name === 'sqrt') {
      const degree = tokens.at(-1) === '[' ? readUntil(']').slice(1) : '';
      const radicand = bracketed(readArgument());
      return degree ? `(${radicand}^(1/${bracketed(degree)}))` : `√${radicand} `;
    }
    if (STYLE.test(name)) return readOne('');
    if (Object.hasOwn(SYMBOLS, name)) return SYMBOLS[name]!;
    known &&= !/[a-z]/i.test(name);
    return /[,;:!\\]/.test(name) ? ' ' : name;
  }
  function readOne(before: string): string {
    const token = tokens.pop() ?? '';
    if (token === '{') return readUntil('}');
    if (token === '_') return readArgument();
    if (token === '~') return ' ';
    if (token === '^' && /^[{\\]/.test(tokens.at(-1) ?? '')) {
      const power = readArgument();
      if (power === '°') return power;
      return /^(-?\d+|\d?[+-])$/.test(power) ? `^${power}` : `^${bracketed(power)}`;
    }
    return token[0] === '\\' ? readCommand(token.slice(1), before) : token;
  }

  const plain = readUntil().replace(/ +/g, ' ').trim();
  return known && plain ? plain : undefined;
}
