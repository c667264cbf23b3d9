/** What xAPI 1.0.3 asks of an agent. A record store refuses the whole list for one fault in it. */

const isIri = (value: unknown): boolean =>
  typeof value === 'string' && /^[a-z][a-z\d+.-]*:\S+$/i.test(value);
const matches = (pattern: RegExp) => (value: unknown) =>
  typeof value === 'string' && pattern.test(value);

const IDENTIFIERS: Record<string, [(value: unknown) => boolean, string]> = {
  mbox: [matches(/^mailto:[^\s@]+@[^\s@]+$/), '"mailto:" and an email address'],
  mbox_sha1sum: [matches(/^[\da-f]{40}$/i), '40 hexadecimal digits'],
  openid: [isIri, 'an absolute URI'],
  account: [
    (value) => {
      const { homePage, name, ...rest } = Object(value);
      return isIri(homePage) && matches(/\S/)(name) && Object.keys(rest).length === 0;
    },
    '{ homePage, name }, an absolute URL and a string',
  ],
};

/** Completes "actor …"; `undefined` for a valid agent or identified group. */
export function faultOfActor(actor: unknown): string | undefined {
  const given = Object.entries(Object(actor)).filter(([, value]) => value !== undefined);
  const { objectType = 'Agent', name = '', ...rest } = Object.fromEntries(given);
  const [identifier, another] = Object.keys(rest).filter((key) => Object.hasOwn(IDENTIFIERS, key));
  if (!identifier) return 'needs an account, an mbox, an mbox_sha1sum or an openid';
  if (another) return `may have one identifier, but has ${identifier} and ${another}`;
  const [isValid, what] = IDENTIFIERS[identifier]!;
  if (!isValid(rest[identifier])) return `has an invalid ${identifier}: it must be ${what}`;
  if (objectType !== 'Agent' && objectType !== 'Group') return 'must be an Agent or a Group';
  if (typeof name !== 'string') return 'has a name that is not a string';
  const known = [identifier, objectType === 'Group' && 'member'];
  const unknown = Object.keys(rest).find((key) => !known.includes(key));
  return unknown && `has a field that xAPI does not know: ${unknown}`;
}
