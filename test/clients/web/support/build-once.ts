import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Vite runs one build of a project at a time, so the browser tests share one, in a folder of its own. */
export async function setup(project) {
  const webDir = await mkdtemp(join(tmpdir(), 'tapis-web-'));
  const vite = ['node_modules/vite/bin/vite.js', 'build', 'clients/web', '--outDir', webDir];
  await promisify(execFile)(process.execPath, vite, {
    cwd: project.config.root,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  project.provide('webDir', webDir);
  return () => rm(webDir, { recursive: true, force: true });
}
