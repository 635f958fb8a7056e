import { useRef, useState } from 'preact/hooks';
import { isRefusal } from '../../../../domain/refusal.ts';
import { isTransient } from '../../../sdk/errors.ts';
import { links, redirect } from '../../browser/route.ts';
import { backToClub } from '../../clubs/use-club.ts';
import { sendOnce } from '../../loading/send-once.ts';
import { useTask } from '../../loading/use-task.ts';
import { TaskStatus } from '../../loading/waiting.tsx';
import { AmountFields, GameChoices, NameField, SwitchFields } from '../../lobby/draft-fields.tsx';
import { FormatFields } from '../../lobby/format-fields.tsx';
import { optionsIn, type TableDraft } from '../../lobby/table-draft.ts';
import { roomTime } from '../../session/room-clock.ts';
import { useSession } from '../../session/session.ts';
import { Choice } from '../../ui/choice.tsx';
import { Form, Toggle } from '../../ui/form.tsx';
import { Section, Sheet } from '../../ui/sheet.tsx';
import { errorOf } from '../../words/error-text.ts';
import { words } from '../../words/language.ts';
import { CountField, type DraftProps } from './count-field.tsx';
import { hasBlinds } from './level-draft.ts';
import { StructureSection } from './structure-section.tsx';
import {
  BOUNTIES,
  countIn,
  FIRST_DRAFT,
  STARTS,
  type TournamentDraft,
  tournamentOf,
} from './tournament-draft.ts';

/** The levels set these. */
const STAKES = ['smallBlind', 'bigBlind', 'ante', 'bringIn', 'smallBet', 'bigBet'];

export function NewTournamentPage({ clubId }: { readonly clubId: string | undefined }) {
  const { client } = useSession();
  const { newTournament: text, newTable, tournaments } = words();
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const task = useTask();
  // "In ten minutes" must be the same time when a request that got no answer is sent again.
  const sentAt = useRef(0);
  const set = (changes: Partial<TournamentDraft>) => setDraft((now) => ({ ...now, ...changes }));
  function setTable(changes: Partial<TableDraft>): void {
    const table = { ...draft.table, ...changes };
    set({ table, levels: hasBlinds(table) === hasBlinds(draft.table) ? draft.levels : undefined });
  }
  async function create(): Promise<void> {
    if (!isTransient(task.error)) sentAt.current = roomTime();
    const tournament = tournamentOf(draft, sentAt.current);
    if (isRefusal(tournament)) throw errorOf(tournament);
    const settings = { ...tournament, clubId };
    const { id } = await sendOnce(settings, (key) => client.createTournament(settings, key));
    redirect(links.tournament(id));
  }

  const props = { draft, set };
  const table = { draft: draft.table, set: setTable };
  const { others, switches } = optionsIn(draft.table);
  const added = countIn(draft, 'addedPrize');
  return (
    <Sheet
      title={text.title}
      back={backToClub(clubId) ?? { href: links.tournaments(), label: tournaments.backToAll }}
    >
      <Form class="stack new-tournament" onSubmit={() => task.run(create)}>
        <Section title={text.event}>
          <NameField {...table} />
          <div class="fields">
            <GameChoices {...table} seatsLabel={text.seats} />
            <CountField {...props} name="entry" />
            <StartFields {...props} />
          </div>
          <FormatFields {...table} />
          {clubId ? (
            <p class="hint">{words().clubs.forMembers}</p>
          ) : (
            <SwitchFields {...table} names={['private']} />
          )}
        </Section>
        <StructureSection {...props} />
        <MoreChips {...props} />
        <Prizes {...props} />
        <details class="panel">
          <summary>{newTable.more}</summary>
          <div class="stack">
            <div class="fields">
              <CountField {...props} name="minPlayers" />
              <CountField {...props} name="maxPlayers" />
              <AmountFields {...table} names={others.filter((name) => !STAKES.includes(name))} />
            </div>
            <SwitchFields {...table} names={switches} />
          </div>
        </details>
        <TaskStatus task={task} />
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {added > 0 ? text.createAndPay(added) : text.create}
        </button>
      </Form>
    </Sheet>
  );
}

function StartFields(props: DraftProps) {
  const { draft, set } = props;
  const { newTournament: text } = words();
  return (
    <>
      <Choice
        label={text.start}
        values={STARTS}
        value={draft.start}
        titleOf={(start) => text.starts[start]}
        onChange={(start) => set({ start })}
      />
      {draft.start === 'soon' && <CountField {...props} name="startMinutes" />}
      {draft.start === 'time' && (
        <label class="field moment">
          {text.fields.startsAt}
          <input
            type="datetime-local"
            value={draft.startsAt}
            onInput={(event) => set({ startsAt: event.currentTarget.value })}
          />
        </label>
      )}
    </>
  );
}

function MoreChips(props: DraftProps) {
  const { draft, set } = props;
  const { newTournament: text } = words();
  return (
    <Section title={text.moreChips} hint={text.moreChipsHint}>
      <div class="fields">
        <CountField {...props} name="lateLevels" />
        <CountField {...props} name="reEntries" />
        <CountField {...props} name="rebuys" />
        {countIn(draft, 'rebuys') > 0 && <CountField {...props} name="rebuySeconds" />}
      </div>
      <Toggle label={text.addOn} checked={draft.hasAddOn} onChange={(hasAddOn) => set({ hasAddOn })} />
      {draft.hasAddOn && (
        <div class="fields">
          <CountField {...props} name="addOnCost" />
          <CountField {...props} name="addOnChips" />
        </div>
      )}
    </Section>
  );
}

function Prizes(props: DraftProps) {
  const { draft, set } = props;
  const { newTournament: text, newTable, tournaments } = words();
  return (
    <Section title={tournaments.payouts} hint={text.prizesHint}>
      <div class="fields">
        <label class="field">
          {newTable.fields.prizes}
          <input
            type="text"
            placeholder={text.byTheField}
            value={draft.prizes}
            onInput={(event) => set({ prizes: event.currentTarget.value })}
          />
        </label>
        <CountField {...props} name="addedPrize" />
        <Choice
          label={text.bounty}
          values={BOUNTIES}
          value={draft.bounty}
          titleOf={(kind) => text.bounties[kind]}
          onChange={(bounty) => set({ bounty })}
        />
        {draft.bounty !== 'none' && <CountField {...props} name="bountyAmount" />}
      </div>
    </Section>
  );
}
