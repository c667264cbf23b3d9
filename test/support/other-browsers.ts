/** Opens an address in Firefox or WebKit. The page reports back by itself, so no driver is needed. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './site.js';

/** With no name look-ups, Firefox reaches only the test's own loopback address. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

function miniBrowser(): string {
  const found = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  if (!found) throw new Error('WebKit is missing: install webkit2gtk-driver and xvfb.');
  return found;
}

export const OTHER_BROWSERS: Record<string, (url: string, home: string) => string[]> = {
  firefox(url, home) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(home, 'user.js'), lines.join('\n'));
    return ['firefox-esr', '--headless', '--no-remote', '--profile', home, url];
  },
  webkit: (url) => ['xvfb-run', '--auto-servernum', miniBrowser(), url],
};

/** Keeps the browser open until `report` settles. One that is missing or exits is an error. */
export async function visitIn<T>(name: string, url: string, report: Promise<T>): Promise<T> {
  const home = temporaryFolder();
  const [command, ...args] = OTHER_BROWSERS[name]!(url, home);
  const env = { ...process.env, HOME: home };
  // In a process group of its own, so that its children end with it.
  const child = spawn(command!, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (data) => (errors += data));
  const exited = once(child, 'exit');
  try {
    return await Promise.race([
      report,
      exited.then(() => Promise.reject(new Error(`${name} exited: ${errors}`))),
    ]);
  } finally {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await exited.catch(() => undefined);
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
