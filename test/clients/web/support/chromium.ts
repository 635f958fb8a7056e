import { chromium } from 'playwright-core';
import { findProgram, missingAmong } from '../../../support/programs.ts';

/** The shell is the same engine without a browser's own windows, which take more time than the pages under test. */
const executablePath = findProgram('chromium-headless-shell') ?? findProgram('chromium');

export const missingChromium = executablePath ? undefined : missingAmong('chromium');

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
