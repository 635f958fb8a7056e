import { backUp, restore } from '../../../infra/local/backup.ts';
import { exitCodeOf } from './exit-code.ts';

export function backUpRoom(dataDir: string, file: string): Promise<number> {
  return exitCodeOf(async () => {
    const { hasSettings } = await backUp(dataDir, file);
    console.log(
      `The room is backed up in ${file}. It holds every hidden card and the signing key, so guard it.`,
    );
    if (!hasSettings) console.log('This version has yet to serve the room, so keep its settings file too.');
  });
}

export function restoreRoom(file: string, dataDir: string): Promise<number> {
  return exitCodeOf(async () => {
    await restore(file, dataDir);
    console.log(`The room is restored in ${dataDir}. Audit it, and then serve it from there.`);
  });
}
