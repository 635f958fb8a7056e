import type { Act } from '../../../domain/protocol/room/operators.ts';
import type { Admin } from '../../sdk/admin.ts';
import type { DeskSection } from '../browser/route.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { Net } from '../records/net.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { lookUp, moment } from '../words/format.ts';
import { words } from '../words/language.ts';
import { idTag } from '../words/namesakes.ts';

/** The section in which an act's subject has a page. */
const SUBJECTS: Partial<Record<Act['act'], DeskSection>> = {
  ban: 'players',
  unban: 'players',
  adjust: 'players',
  erase: 'players',
  close: 'tables',
  dismissReport: 'tables',
};

export function Acts({ admin }: { readonly admin: Admin }) {
  const { desk } = words();
  const list = usePages('acts', (cursor) => admin.actsPage({ cursor }));
  return (
    <Sheet title={desk.sections.record}>
      <div class="panel stack">
        <Paged list={list} empty={desk.noActs}>
          {(acts) => (
            <ol class="rows">
              {acts.map((act) => (
                <ActRow key={`${act.time} ${act.act} ${act.subject}`} act={act} />
              ))}
            </ol>
          )}
        </Paged>
      </div>
    </Sheet>
  );
}

function ActRow({ act: { time, by, act, subject, reason, amount, until } }: { readonly act: Act }) {
  const { desk } = words();
  const section = SUBJECTS[act];
  return (
    <li>
      <div class="row-text">
        <strong>{lookUp(desk.acts, act) ?? act}</strong>{' '}
        {section ? <a href={links.desk(section, subject)}>{idTag(subject)}</a> : <bdi>{subject}</bdi>}
        {reason && (
          <p>
            <bdi>{reason}</bdi>
          </p>
        )}
        <p class="hint">
          {moment(time)} · <bdi>{by}</bdi>
          {until !== undefined && ` · ${desk.bannedUntil(moment(until))}`}
        </p>
      </div>
      {amount !== undefined && <Net amount={amount} />}
    </li>
  );
}
