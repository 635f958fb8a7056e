import { chromium } from 'playwright-core';
import { findProgram, missingAmong } from '../../../support/programs.ts';

const executablePath = findProgram('chromium');

export const missingChromium = missingAmong('chromium');

/** With no traffic of its own, and unable to look up any host. `lan.test` is this machine, as an insecure origin. */
export function launchChromium() {
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
