/** The columns that tell who answered. */

import type { Column } from './layout.js';

const IDENTITIES = {
  name: /^(((what is |what s )?your |(student|learner|pupil|candidate)( s)? )?(full )?name ?\d?|first and last name|vor und nachname|nom et prénom|nombre (completo|y apellidos?)|nome|naam)$/,
  first: /^(first ?name|given name|forename|vorname|prénom|nombre|voornaam)$/,
  last: /^(last ?name|surname|family name|nachname|nom|apellidos?( s)?|cognome|achternaam)$/,
  person: /^(student|learner|pupil|candidate|schüler(in| in)?|élève|alumno|estudiante)$/,
  username: /^(user ?name|nutzername|anmeldename|login|sis login id)$/,
  email: /^(e ?mail( address| adresse)?|(dirección de )?correo electrónico|adresse e ?mail)$/,
  schoolId: /^((student|learner|pupil|candidate|sis|sis user) ?(id|number|no)|id number)$/,
  id: /^(user ?)?id$/,
};
export type Identity = keyof typeof IDENTITIES;

const EMAIL = /^[^\s@]+@[^\s@.]+\.[^\s@]+$/;
/** What Microsoft Forms writes for the address of someone who is not signed in. */
export const ANONYMOUS = /^an[oóô]n[iy]m(ous|e|o)?$/i;

export function identityOf({ key, title, sample }: Column): Identity | undefined {
  const named = Object.entries(IDENTITIES).find(([, name]) => name.test(key))?.[0];
  if (named || title.endsWith('?')) return named as Identity | undefined;
  const isAddress = (cell: string) => EMAIL.test(cell) || ANONYMOUS.test(cell);
  const differ = new Set(sample).size > 1 || /mail/.test(key);
  return differ && sample.every(isAddress) ? 'email' : undefined;
}

/** Returns a function that finds the best name that a row has for its learner. */
export function learnerReader(columns: Column[]): (row: string[]) => string {
  const kinds = columns.map(identityOf);
  const of = (kind?: Identity) => columns.filter((_, at) => kinds[at] === kind).map(({ at }) => at);
  const alone = (...wanted: (Identity | undefined)[]) => wanted.flatMap(of).map((at) => [at]);
  const parts = [of('first')[0], of('last')[0]].filter((at) => at !== undefined);
  const choices = [
    ...(parts.length > 1 ? [parts] : []),
    // A column of no known kind was chosen by the caller.
    ...alone(undefined, 'name', 'person', 'first', 'last', 'username', 'email', 'schoolId', 'id'),
  ];
  return (row) => {
    for (const choice of choices) {
      const name = choice
        .map((at) => row[at])
        .join(' ')
        .trim();
      if (name && !ANONYMOUS.test(name)) return name;
    }
    return '';
  };
}
