import { classes } from './classes.ts';

interface PlayerNameProps {
  readonly class?: string;
  readonly name: string;
  readonly tag: string | undefined;
}

/** Where there is no room, the name is cut and its tag is kept. */
export function PlayerName({ class: className, name, tag }: PlayerNameProps) {
  return (
    <span class={classes('name', className)} title={name}>
      <bdi>{name}</bdi>
      {tag && <span class="name-tag"> {tag}</span>}
    </span>
  );
}
