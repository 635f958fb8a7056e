import { useState } from 'preact/hooks';
import type { Account } from '../../../domain/protocol/resources.ts';
import type { Admin } from '../../sdk/admin.ts';
import { links } from '../browser/route.ts';
import { sendOnce } from '../loading/send-once.ts';
import { usePages } from '../loading/use-pages.ts';
import { useRead, useRevision } from '../loading/use-read.ts';
import { Waiting } from '../loading/waiting.tsx';
import { PlayedHands } from '../records/played-hands.tsx';
import { roomTime } from '../session/room-clock.ts';
import { Choice } from '../ui/choice.tsx';
import { Section, Sheet } from '../ui/sheet.tsx';
import { Ledger } from '../wallet/ledger.tsx';
import { chips } from '../words/format.ts';
import { words } from '../words/language.ts';
import { ActButton } from './act-button.tsx';
import { BanLine } from './directory.tsx';

const HOUR_MS = 3_600_000;
const BAN_HOURS = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24, forGood: undefined };
const BAN_TERMS = ['hour', 'day', 'week', 'month', 'forGood'] as const;
const PAGE = { limit: 15 };

interface PlayerProps {
  readonly admin: Admin;
  readonly playerId: string;
}

export function PlayerFile({ admin, playerId }: PlayerProps) {
  const { desk, wallet, records } = words();
  const [revision, changed] = useRevision();
  const { value: account, error } = useRead(playerId, () => admin.account(playerId), { revision });
  const ledger = usePages(playerId, (cursor) => admin.ledgerPage(playerId, { ...PAGE, cursor }), {
    revision,
  });
  const hands = usePages(playerId, (cursor) => admin.handsPage(playerId, { ...PAGE, cursor }), { revision });
  if (!account)
    return (
      <Sheet title={desk.sections.players}>
        <Waiting error={error} />
      </Sheet>
    );
  return (
    <Sheet title={account.player.name} about={playerId}>
      <div class="panel stack">
        <dl class="figures">
          <div>
            <dt>{wallet.balance}</dt>
            <dd>{chips(account.wallet.balance)}</dd>
          </div>
          <div>
            <dt>{wallet.inPlay}</dt>
            <dd>{chips(account.wallet.inPlay)}</dd>
          </div>
        </dl>
        {account.externalId !== undefined && (
          <p class="hint">
            {desk.keys.externalId} · <bdi>{account.externalId}</bdi>
          </p>
        )}
        {account.ban && <BanLine ban={account.ban} />}
        {account.erased ? (
          <p>{desk.erased}</p>
        ) : (
          <PlayerActs admin={admin} playerId={playerId} isBanned={account.ban !== null} onDone={changed} />
        )}
      </div>
      <Section title={wallet.ledger}>
        <Ledger list={ledger} tableLink={(tableId) => links.desk('tables', tableId)} />
      </Section>
      <Section title={records.tabs.hands}>
        <PlayedHands list={hands} playerId={playerId} linkTo={links.deskHistory} />
      </Section>
    </Sheet>
  );
}

function PlayerActs({
  admin,
  playerId,
  isBanned,
  onDone,
}: PlayerProps & { readonly isBanned: boolean; readonly onDone: () => void }) {
  const { desk } = words();
  const [term, setTerm] = useState<(typeof BAN_TERMS)[number]>('day');

  function adjust(reason: string, data: FormData): Promise<Account> {
    const amount = Number(data.get('amount'));
    return sendOnce({ playerId, amount, reason }, (key) => admin.adjust(playerId, amount, reason, key));
  }

  function ban(reason: string): Promise<Account> {
    const hours = BAN_HOURS[term];
    return admin.ban(playerId, reason, hours ? { until: Math.round(roomTime()) + hours * HOUR_MS } : {});
  }

  return (
    <div class="row wrap">
      <ActButton title={desk.adjust} warning={desk.adjustHint} act={adjust} onDone={onDone}>
        <label class="field">
          {desk.fields.amount}
          <input type="number" name="amount" />
        </label>
      </ActButton>
      {isBanned ? (
        <ActButton
          key="unban"
          title={desk.unban}
          act={(reason) => admin.unban(playerId, reason)}
          onDone={onDone}
        />
      ) : (
        <ActButton key="ban" title={desk.ban} warning={desk.banWarning} isGrave act={ban} onDone={onDone}>
          <Choice
            label={desk.fields.until}
            values={BAN_TERMS}
            value={term}
            titleOf={(each) => desk.terms[each]}
            onChange={setTerm}
          />
        </ActButton>
      )}
      <ActButton
        title={desk.erase}
        warning={desk.eraseWarning}
        isGrave
        act={(reason) => admin.erase(playerId, reason)}
        onDone={onDone}
      />
    </div>
  );
}
