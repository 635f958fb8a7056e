import { clubs } from './en/clubs.ts';
import { desk } from './en/desk.ts';
import { evidence } from './en/evidence.ts';
import { floor } from './en/floor.ts';
import { formats } from './en/formats.ts';
import { integrity } from './en/integrity.ts';
import { newTournament } from './en/new-tournament.ts';
import { place } from './en/numbers.ts';
import { people } from './en/people.ts';
import { card, errors, games, hands, limits, preActions, streets } from './en/poker.ts';
import { reasons } from './en/reasons.ts';
import { room } from './en/room.ts';
import { table } from './en/table.ts';
import { tournaments } from './en/tournaments.ts';

export const en = {
  languageName: 'English',
  card,
  errors,
  games,
  hands,
  limits,
  preActions,
  reasons,
  streets,
  place,
  ...room,
  ...table,
  ...people,
  ...evidence,
  desk,
  integrity,
  clubs,
  tournaments,
  newTournament,
  floor,
  formats,
};

/** Every other language must have exactly this shape. */
export type Words = typeof en;
