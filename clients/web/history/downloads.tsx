import { writeHand } from '../../../domain/history/write/formats.ts';
import { HISTORY_FORMATS, type HistoryFormat } from '../../../domain/protocol/play/hand-history.ts';
import { isRefusal } from '../../../domain/refusal.ts';
import type { SealedHand } from '../../sdk/index.ts';
import { saveFile } from '../browser/save-file.ts';
import { Icon } from '../ui/icon.tsx';
import { notify } from '../ui/notices.ts';
import { words } from '../words/language.ts';

const FILES: Readonly<Record<HistoryFormat, { readonly title: string; readonly extension: string }>> = {
  json: { title: 'JSON', extension: 'json' },
  phh: { title: 'PHH', extension: 'phh' },
  pokerstars: { title: 'PokerStars', extension: 'txt' },
};

/** The room's own writers, run on the very history that was checked here. */
function download({ history, json }: SealedHand, format: HistoryFormat): void {
  const text = format === 'json' ? json : writeHand(format, history);
  if (isRefusal(text)) {
    notify({ text: words().history.noFormat, tone: 'error' });
    return;
  }
  saveFile(`tapis-${history.tableId}-${history.number}.${FILES[format].extension}`, text);
}

export function Downloads({ sealed }: { readonly sealed: SealedHand }) {
  return HISTORY_FORMATS.map((format) => (
    <button key={format} type="button" class="button small" onClick={() => download(sealed, format)}>
      <Icon name="download" />
      <span class="unseen">{words().history.download} </span>
      {FILES[format].title}
    </button>
  ));
}
