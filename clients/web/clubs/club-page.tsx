import { isTransient } from '../../sdk/errors.ts';
import type { ClubTab } from '../browser/route.ts';
import { CLUB_TABS, links, redirect } from '../browser/route.ts';
import { useRead, useRevision } from '../loading/use-read.ts';
import { PendingPage } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Section, Sheet } from '../ui/sheet.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { lookUp } from '../words/format.ts';
import { words } from '../words/language.ts';
import { ClubGames } from './club-games.tsx';
import { ClubInvitation } from './club-invitation.tsx';
import type { ClubProps } from './club-props.ts';
import { REFRESH_MS } from './club-props.ts';
import { ClubSettings, LeaveButton } from './club-settings.tsx';
import { Applicants, Members } from './members.tsx';
import { ClubStandings } from './standings.tsx';

export function ClubPage({ clubId, tab }: { readonly clubId: string; readonly tab: ClubTab }) {
  const { client } = useSession();
  const { clubs: text } = words();
  const [revision, changed] = useRevision();
  const { value: club, error } = useRead(clubId, () => client.clubs.get(clubId), {
    revision,
    everyMs: REFRESH_MS,
  });
  if (!club || (error !== undefined && !isTransient(error))) return <PendingPage error={error} />;

  const props = { club, changed };
  const role = club.role && lookUp(text.roles, club.role);
  const about = [club.members && text.memberCount(club.members), role].filter(Boolean).join(' · ');
  return (
    <Sheet class="club" title={club.name} about={about} back={{ href: links.clubs(), label: text.backToAll }}>
      {club.role === 'applicant' ? (
        <Section title={text.applied} hint={text.appliedHint}>
          <LeaveButton club={club} />
        </Section>
      ) : (
        <Tabs
          label={club.name}
          tabs={CLUB_TABS.map((name) => ({ name, title: text.tabs[name] }))}
          selected={tab}
          onSelect={(name) => redirect(links.club(clubId, name))}
        >
          {tab === 'home' && <Home {...props} revision={revision} />}
          {tab === 'standings' && <ClubStandings {...props} />}
          {tab === 'settings' && <ClubSettings {...props} />}
        </Tabs>
      )}
    </Sheet>
  );
}

function Home({ revision, ...props }: ClubProps & { readonly revision: number }) {
  const { applicants, invitationCode } = props.club;
  return (
    <div class="club-home">
      <div class="stack">
        {applicants ? <Applicants {...props} revision={revision} /> : null}
        <ClubGames club={props.club} />
      </div>
      <div class="stack">
        {invitationCode && <ClubInvitation {...props} code={invitationCode} />}
        <Members {...props} revision={revision} />
      </div>
    </div>
  );
}
