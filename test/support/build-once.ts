import { execFile } from 'node:child_process';
import { copyFile, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/**
 * Builds the web client and the `tapis` command for all the tests, in a folder of their own. The command then starts in
 * a third of the time that it takes from source.
 */
export async function setup(project) {
  const { root } = project.config;
  const folder = await mkdtemp(join(tmpdir(), 'tapis-build-'));
  const [dist, webDir] = [join(folder, 'dist'), join(folder, 'dist', 'web')];
  const run = (tool, ...args) =>
    promisify(execFile)(process.execPath, [join('node_modules', tool), ...args], {
      cwd: root,
      env: { ...process.env, NODE_ENV: 'production' },
    });
  await Promise.all([
    run('vite/bin/vite.js', 'build', 'clients/web', '--outDir', webDir),
    run(
      'typescript/bin/tsc',
      '-p',
      'tsconfig.build.json',
      '--noCheck',
      '--declaration',
      'false',
      '--outDir',
      dist,
    ),
    copyFile(join(root, 'package.json'), join(folder, 'package.json')),
    symlink(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction'),
  ]);
  project.provide('webDir', webDir);
  project.provide('command', join(dist, 'clients', 'cli', 'main.js'));
  return () => rm(folder, { recursive: true, force: true });
}
