/** Reads one chemical formula: "Ca(OH)2", "SO4^2-", "CuSO4·5H2O", "NaCl(aq)". */

export interface Species {
  /** As written, without spaces, charge and state. */
  formula: string;
  /** Its atoms in one order, which every way to write it shares: "Ca1 H2 O2". */
  atoms: string;
  charge: number;
  state?: string;
}

const ELEMENTS =
  'H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br ' +
  'Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho ' +
  'Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es ' +
  'Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og';
const STATE = /\((aq|[slg])\)$/i;
/** "^2-", " 2-", "(2-)", "-2" and "--". A digit right after the formula may be a count instead. */
const CHARGE = /(?:[ ^]\(?(\d)?([+-])\)?|\((\d)?([+-])\)|\^? ?([+-])(\d)|(\++|-+))$/;
const PART = /([A-Z][a-z]?|[)\]])(\d{0,3})|[([]/y;
const MAX_LENGTH = 60;

const isElement = (symbol: string): boolean => ` ${ELEMENTS} `.includes(` ${symbol} `);

export const elementsOf = (formula: string): string[] => formula.match(/[A-Z][a-z]?/g) ?? [];

/** Gives "h2so4" its capitals. Where there are two ways, the key's elements come first. */
function restoreCase(formula: string, preferred: readonly string[]): string {
  return formula.replace(/[a-z]+/gi, (letters) => {
    let result = '';
    for (let rest = letters; rest; rest = letters.slice(result.length)) {
      const one = rest[0]!.toUpperCase();
      const options = [one + rest.slice(1, 2).toLowerCase(), one];
      result += options.find((it) => preferred.includes(it)) ?? options.findLast(isElement) ?? rest;
    }
    return result;
  });
}

function countAtoms(formula: string): Map<string, number> | undefined {
  const total = new Map<string, number>();
  const add = (to: Map<string, number>, atoms: Iterable<[string, number]>, times: number) => {
    for (const [element, count] of atoms) to.set(element, (to.get(element) ?? 0) + count * times);
  };
  for (const [at, piece] of formula.split('·').entries()) {
    const times = at > 0 ? /^\d*/.exec(piece)![0] : '';
    const open = [new Map<string, number>()];
    for (PART.lastIndex = times.length; PART.lastIndex < piece.length;) {
      const [whole, symbol, count] = PART.exec(piece) ?? [];
      if (!whole) return undefined;
      if (!symbol) {
        open.push(new Map());
        continue;
      }
      const atoms = /[)\]]/.test(symbol) ? open.pop() : isElement(symbol) && new Map([[symbol, 1]]);
      if (!atoms || open.length === 0) return undefined;
      add(open.at(-1)!, atoms, Number(count || 1));
    }
    if (open.length > 1 || open[0]!.size === 0) return undefined;
    add(total, open[0]!, Number(times || 1));
  }
  return total;
}

function splitCharge(text: string): { body: string; charge: number } {
  const found = CHARGE.exec(text);
  if (!found) return { body: text, charge: 0 };
  const body = text.slice(0, found.index);
  const sign = found[0].includes('-') ? -1 : 1;
  const [signs, digit] = [found[7], found[1] ?? found[3] ?? found[6]];
  if (signs?.length !== 1) return { body, charge: sign * Number(digit ?? signs?.length ?? 1) };
  // The digit is the charge in "Ca2+", "SO42-" and "[CuCl4]2-", and a count in "NH4+".
  const isCharge =
    /^[a-z]{1,2}\d$|\d\d$|\]\d$|^\([^()]+\)\d$/i.test(body) && !/^(nh|oh|no)\d$/i.test(body);
  return isCharge
    ? { body: body.slice(0, -1), charge: sign * Number(body.at(-1)) }
    : { body, charge: sign };
}

/** @param elements The key's. With them, a formula without its capitals is read too. */
export function readSpecies(text: string, elements?: readonly string[]): Species | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const state = STATE.exec(text)?.[1]!.toLowerCase();
  const { body, charge } = splitCharge(text.replace(STATE, '').trim());
  const formula = body
    .replaceAll(' ', '')
    .replace(/^\(([^()]+)\)$|^\[([^[\]]+)\]$/, '$1$2')
    .replace(/[.*•⋅]/g, '·');
  if (formula === 'e') return charge === -1 ? { formula, atoms: '', charge } : undefined;
  const counts = countAtoms(formula) ?? (elements && countAtoms(restoreCase(formula, elements)));
  if (!counts) return undefined;
  const atoms = [...counts].map(([element, count]) => element + count);
  return { formula, atoms: atoms.sort().join(' '), charge, state };
}
