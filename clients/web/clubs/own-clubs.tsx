import { links } from '../browser/route.ts';
import { useRead } from '../loading/use-read.ts';
import { useSession } from '../session/session.ts';
import { words } from '../words/language.ts';

/** The lobby's way to a player's clubs. */
export function OwnClubs() {
  const { client } = useSession();
  const { clubs: text } = words();
  const { value: clubs = [] } = useRead('clubs', () => client.clubs.mine());
  return (
    <nav class="panel own-clubs" aria-label={text.title}>
      <div class="row wrap grow">
        {clubs.length === 0 && <p class="hint">{text.pitch}</p>}
        {clubs.map(({ id, name, applicants }) => (
          <a key={id} class="button" href={links.club(id)}>
            <bdi>{name}</bdi>
            {applicants ? <span class="badge">{text.waiting(applicants)}</span> : null}
          </a>
        ))}
      </div>
      <a class="button" href={links.clubs()}>
        {text.title}
      </a>
    </nav>
  );
}
