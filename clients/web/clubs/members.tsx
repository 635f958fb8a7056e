import { useState } from 'preact/hooks';
import type { ClubView, Member } from '../../../domain/protocol/clubs/club.ts';
import { Paged } from '../loading/paged.tsx';
import { usePages } from '../loading/use-pages.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { classes } from '../ui/classes.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/form.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { Section } from '../ui/sheet.tsx';
import { isolated } from '../words/format.ts';
import { words } from '../words/language.ts';
import { idTag } from '../words/namesakes.ts';
import type { ClubProps } from './club-props.ts';
import { RoleBadge } from './role-badge.tsx';

type ListProps = ClubProps & { readonly revision: number };
type Order = 'promote' | 'demote' | 'handOver' | 'expel';

const RANKS: readonly Member['role'][] = ['owner', 'manager', 'member'];

function useMembers({ club, revision }: ListProps, only: 'members' | 'applicants') {
  const { client } = useSession();
  return usePages(club.id, (cursor) => client.clubs.membersPage(club.id, { only, cursor, limit: 100 }), {
    revision: `${revision} ${club.members} ${club.applicants} ${club.role}`,
  });
}

export function Applicants(props: ListProps) {
  const { clubs: text } = words();
  return (
    <Section title={text.applicants} hint={text.applicantsHint}>
      <Paged list={useMembers(props, 'applicants')} empty={text.noApplicants}>
        {(applicants) => (
          <ul class="rows">
            {applicants.map((applicant) => (
              <Applicant key={applicant.playerId} {...props} applicant={applicant} />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

/** Anyone can apply under any name, so each is shown with the end of their id. */
function Applicant({
  club,
  changed,
  applicant: { playerId, name },
}: ClubProps & { readonly applicant: Member }) {
  const { client } = useSession();
  const { clubs: text } = words();
  const task = useTask();
  const button = (order: 'approve' | 'expel', title: string) => (
    <button
      type="button"
      class={classes('button small', order === 'approve' && 'primary')}
      aria-label={`${title}: ${isolated(name)}`}
      onClick={() => task.run(() => client.clubs[order](club.id, playerId).then(changed))}
    >
      {title}
    </button>
  );
  return (
    <li>
      <PlayerName class="grow" name={name} tag={idTag(playerId)} />
      {button('expel', text.decline)}
      {button('approve', text.approve)}
      <Problem error={task.error} />
    </li>
  );
}

function ordersFor({ role: own }: ClubView, { role }: Member): Order[] {
  if (own !== 'owner') return own === 'manager' && role === 'member' ? ['expel'] : [];
  return role === 'owner' ? [] : [role === 'manager' ? 'demote' : 'promote', 'handOver', 'expel'];
}

export function Members(props: ListProps) {
  const { clubs: text } = words();
  const [managed, setManaged] = useState<Member>();
  return (
    <Section title={text.members}>
      <Paged list={useMembers(props, 'members')} empty={text.noMembers}>
        {(members) => (
          <ul class="rows members">
            {members
              .toSorted(
                (a, b) => RANKS.indexOf(a.role) - RANKS.indexOf(b.role) || a.name.localeCompare(b.name),
              )
              .map((member) => (
                <li key={member.playerId}>
                  <PlayerName name={member.name} tag={undefined} />
                  <RoleBadge role={member.role} />
                  {ordersFor(props.club, member).length > 0 && (
                    <button
                      type="button"
                      class="button small"
                      aria-label={`${text.manage}: ${isolated(member.name)}`}
                      onClick={() => setManaged(member)}
                    >
                      {text.manage}
                    </button>
                  )}
                </li>
              ))}
          </ul>
        )}
      </Paged>
      {managed && <ManageDialog {...props} member={managed} onClose={() => setManaged(undefined)} />}
    </Section>
  );
}

function ManageDialog({
  club,
  changed,
  member,
  onClose,
}: ClubProps & { readonly member: Member; readonly onClose: () => void }) {
  const { client } = useSession();
  const { orders, warnings } = words().clubs;
  const [asking, setAsking] = useState<keyof typeof warnings>();
  const task = useTask();
  const send = (order: Order) =>
    task.run(async () => {
      await client.clubs[order](club.id, member.playerId);
      changed();
      onClose();
    });
  return (
    <Dialog title={isolated(member.name)} onClose={onClose}>
      {ordersFor(club, member).map((order) => (
        <button
          key={order}
          type="button"
          class={classes('button', order === 'expel' && 'danger')}
          onClick={() => (order === 'expel' || order === 'handOver' ? setAsking(order) : send(order))}
        >
          {orders[order]}
        </button>
      ))}
      <TaskStatus task={task} />
      {asking && (
        <Confirm
          title={orders[asking]}
          warning={warnings[asking](isolated(member.name))}
          onConfirm={() => send(asking)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Dialog>
  );
}
