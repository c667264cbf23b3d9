// Adds the workspace `test/tools` to a clone's install. `.npmrc` leaves it out of npm's own step,
// since npm takes that same step for every user who installs Gradelet from a git URL.
//
// It runs as `postprepare`: a `prepare` would build twice for a git URL, and make npm warn of the tarball.

import { execSync } from 'node:child_process';

/** npm sets this while it builds a git dependency. Without it, that install is only slower. */
const isDependency = '_PACOTE_NO_PREPARE_' in process.env;

if (!isDependency) {
  const flags = '--workspaces --include-workspace-root --ignore-scripts --no-audit --no-fund';
  execSync(`npm install ${flags}`, { stdio: 'inherit' });
}
