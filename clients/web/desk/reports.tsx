import type { Admin } from '../../sdk/admin.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useRevision } from '../loading/use-read.ts';
import { Sheet } from '../ui/sheet.tsx';
import { moment } from '../words/format.ts';
import { words } from '../words/language.ts';
import { idTag } from '../words/namesakes.ts';
import { ActButton } from './act-button.tsx';

export function Reports({ admin }: { readonly admin: Admin }) {
  const { desk, reports: text } = words();
  const [revision, changed] = useRevision();
  const list = usePages('reports', (cursor) => admin.reportsPage({ cursor }), { revision });
  return (
    <Sheet title={desk.sections.reports}>
      <div class="panel stack">
        <Paged list={list} empty={text.none}>
          {(reports) => (
            <ol class="rows">
              {reports.map(({ id, time, tableId, hand, reporter, text: said }) => (
                <li key={id}>
                  <div class="row-text">
                    <a href={links.deskHistory(tableId, hand)}>{text.handAt(hand, idTag(tableId))}</a>
                    <p>
                      <bdi>{said}</bdi>
                    </p>
                    <p class="hint">
                      {moment(time)} ·{' '}
                      <a href={links.desk('players', reporter.id)}>
                        <bdi>{reporter.name}</bdi>
                      </a>
                    </p>
                  </div>
                  <ActButton
                    title={text.dismiss}
                    act={(reason) => admin.dismissReport(id, reason)}
                    onDone={changed}
                  />
                </li>
              ))}
            </ol>
          )}
        </Paged>
      </div>
    </Sheet>
  );
}
