import { useState } from 'preact/hooks';
import type { Account, Page } from '../../../domain/protocol/resources.ts';
import type { Admin } from '../../sdk/admin.ts';
import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { BotMark } from '../ui/bot-mark.tsx';
import { Choice } from '../ui/choice.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { chips, moment } from '../words/format.ts';
import { words } from '../words/language.ts';
import { idTag } from '../words/namesakes.ts';

const KEYS = ['name', 'id', 'externalId'] as const;

interface Search {
  readonly by: (typeof KEYS)[number];
  readonly text: string;
}

async function find(admin: Admin, { by, text }: Search, cursor: string | undefined): Promise<Page<Account>> {
  if (!text) return admin.playersPage({ cursor });
  if (by === 'id') return { items: [await admin.account(text)], next: null };
  return admin.playersPage({ [by]: text, cursor });
}

export function Directory({ admin }: { readonly admin: Admin }) {
  const { desk } = words();
  const [by, setBy] = useState<Search['by']>('name');
  const [search, setSearch] = useState<Search>({ by, text: '' });
  const list = usePages(search, (cursor) => find(admin, search, cursor));
  return (
    <Sheet title={desk.sections.players}>
      <Form
        class="row bottom wrap"
        onSubmit={(data) => setSearch({ by, text: String(data.get('text')).trim() })}
      >
        <Choice
          label={desk.findBy}
          values={KEYS}
          value={by}
          titleOf={(key) => desk.keys[key]}
          onChange={setBy}
        />
        <TextField name="text" label={desk.searchFor} isCode />
        <button type="submit" class="button primary">
          {desk.find}
        </button>
      </Form>
      <Accounts list={list} empty={desk.noPlayers} />
    </Sheet>
  );
}

export function Bans({ admin }: { readonly admin: Admin }) {
  const { desk } = words();
  const list = usePages('bans', (cursor) => admin.playersPage({ banned: true, cursor }));
  return (
    <Sheet title={desk.sections.bans}>
      <Accounts list={list} empty={desk.noBans} />
    </Sheet>
  );
}

function Accounts({
  list,
  empty,
}: {
  readonly list: ReturnType<typeof usePages<Account>>;
  readonly empty: string;
}) {
  return (
    <div class="panel stack">
      <Paged list={list} empty={empty}>
        {(accounts) => (
          <ul class="rows">
            {accounts.map(({ player, wallet, ban }) => (
              <li key={player.id}>
                <div class="row-text">
                  <a href={links.desk('players', player.id)}>
                    <PlayerName name={player.name} tag={idTag(player.id)} />
                  </a>
                  <BotMark playerId={player.id} />
                  {ban && <BanLine ban={ban} />}
                </div>
                <span class="number">{chips(wallet.balance)}</span>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}

export function BanLine({ ban: { reason, until } }: { readonly ban: NonNullable<Account['ban']> }) {
  const { desk } = words();
  return (
    <p class="problem">
      {until === undefined ? desk.bannedForGood : desk.bannedUntil(moment(until))} · <bdi>{reason}</bdi>
    </p>
  );
}
