import { useState } from 'preact/hooks';
import type { SeasonView } from '../../../domain/protocol/clubs/club.ts';
import { TapisError } from '../../sdk/errors.ts';
import { sendOnce } from '../loading/send-once.ts';
import { useRevision } from '../loading/use-read.ts';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { useSession } from '../session/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Form, TextField } from '../ui/form.tsx';
import { Section } from '../ui/sheet.tsx';
import { day, isolated } from '../words/format.ts';
import { words } from '../words/language.ts';
import type { ClubProps } from './club-props.ts';

/** Its first and last days. */
export function spanOf({ startsAt, endsAt }: SeasonView): string {
  return `${day(startsAt)} – ${day(endsAt - 1)}`;
}

/** The midnight, on this device, that starts a day from a date field or the day after it. */
function midnightOf(date: FormDataEntryValue | null, daysOn: number): number {
  const midnight = new Date(`${date}T00:00`);
  return midnight.setDate(midnight.getDate() + daysOn);
}

/** For a manager. */
export function Seasons({
  club,
  changed,
  onAdded,
}: ClubProps & { readonly onAdded: (seasonId: string) => void }) {
  const { client, room } = useSession();
  const { clubs: text } = words();
  const [removing, setRemoving] = useState<SeasonView>();
  const [added, noteAdded] = useRevision();
  const task = useTask();
  async function add(data: FormData): Promise<void> {
    const season = {
      name: String(data.get('name')),
      startsAt: midnightOf(data.get('first'), 0),
      endsAt: midnightOf(data.get('last'), 1),
    };
    if (Number.isNaN(season.startsAt + season.endsAt))
      throw new TapisError('invalid-settings', 'A day is missing.', { reason: 'season-reversed' });
    const { id } = await sendOnce(season, (key) => client.clubs.addSeason(club.id, season, key));
    noteAdded();
    changed();
    onAdded(id);
  }

  return (
    <Section title={text.seasons} hint={text.seasonsHint}>
      {club.seasons?.length ? (
        <ul class="rows">
          {club.seasons.map((season) => (
            <li key={season.id}>
              <div class="row-text">
                <bdi>{season.name}</bdi>
                <p class="hint">{spanOf(season)}</p>
              </div>
              <button
                type="button"
                class="button small"
                aria-label={`${text.remove}: ${isolated(season.name)}`}
                onClick={() => setRemoving(season)}
              >
                {text.remove}
              </button>
            </li>
          ))}
        </ul>
      ) : null}
      <Form key={added} class="row bottom wrap new-season" onSubmit={(data) => task.run(() => add(data))}>
        <TextField name="name" label={text.seasonName} maxLength={room.maxNameLength} />
        {(['first', 'last'] as const).map((end) => (
          <label key={end} class="field">
            {text.days[end]}
            <input type="date" name={end} />
          </label>
        ))}
        <button type="submit" class="button" aria-busy={task.isBusy}>
          {text.addSeason}
        </button>
      </Form>
      <TaskStatus task={task} />
      {removing && (
        <Confirm
          title={text.remove}
          warning={text.removeWarning(isolated(removing.name))}
          onConfirm={() => task.run(() => client.clubs.removeSeason(club.id, removing.id).then(changed))}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Section>
  );
}
