import { saveFile } from '../browser/save-file.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words/language.ts';

/** Without it, Excel reads the names in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function CsvButton({
  fileName,
  read,
}: {
  readonly fileName: string;
  readonly read: () => Promise<string>;
}) {
  const task = useTask();
  const download = async () => saveFile(fileName, BYTE_ORDER_MARK + (await read()));
  return (
    <>
      <button type="button" class="button" aria-busy={task.isBusy} onClick={() => task.run(download)}>
        <Icon name="download" />
        {words().results.download}
      </button>
      <TaskStatus task={task} />
    </>
  );
}
