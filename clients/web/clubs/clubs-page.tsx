import { links } from '../browser/route.ts';
import { Paged } from '../loading/paged.tsx';
import { sendOnce } from '../loading/send-once.ts';
import { usePages } from '../loading/use-pages.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { InvitationForm } from '../lobby/invitation-page.tsx';
import { useSession } from '../session/session.ts';
import { Form, TextField } from '../ui/form.tsx';
import { Section, Sheet } from '../ui/sheet.tsx';
import { words } from '../words/language.ts';
import { REFRESH_MS } from './club-props.ts';
import { RoleBadge } from './role-badge.tsx';

export function ClubsPage() {
  const { client, room } = useSession();
  const { clubs: text, app } = words();
  const list = usePages('clubs', async () => ({ items: await client.clubs.mine(), next: null }), {
    everyMs: REFRESH_MS,
  });
  const task = useTask();
  async function found(name: string): Promise<void> {
    const { id } = await sendOnce({ name }, (key) => client.clubs.create({ name }, key));
    location.hash = links.club(id);
  }

  return (
    <Sheet title={text.title} about={text.pitch} back={{ href: links.lobby(), label: app.backToLobby }}>
      <Section title={text.mine}>
        <Paged list={list} empty={text.none}>
          {(clubs) => (
            <ul class="rows">
              {clubs.map(({ id, name, role, members, applicants }) => (
                <li key={id}>
                  <div class="row-text">
                    <a href={links.club(id)}>
                      <bdi>{name}</bdi>
                    </a>
                    <RoleBadge role={role} />
                  </div>
                  <p class="hint">
                    {[members && text.memberCount(members), applicants && text.waiting(applicants)]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Section>
      <InvitationForm />
      <div class="panel stack">
        <Form class="row bottom" onSubmit={(data) => task.run(() => found(String(data.get('name'))))}>
          <TextField name="name" label={text.newName} maxLength={room.maxNameLength} />
          <button type="submit" class="button primary" aria-busy={task.isBusy}>
            {text.found}
          </button>
        </Form>
        <TaskStatus task={task} />
      </div>
    </Sheet>
  );
}
