import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';

const CANDIDATES = [
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** How every test and script starts Chromium: no traffic of its own, and a software GPU. */
export function launchOptions(args: string[] = []) {
  return {
    executablePath: process.env.CHROMIUM_PATH ?? CANDIDATES.find((path) => existsSync(path)),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      '--enable-unsafe-webgpu',
      ...args,
    ],
  };
}

export function launchBrowser(args: string[] = []) {
  return chromium.launch(launchOptions(args));
}
