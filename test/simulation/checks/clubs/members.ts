import { isDeepStrictEqual } from 'node:util';
import { keyOf } from '../../memory-store.ts';
import { ensure, LOOK_ALIKES, ROLL } from '../violation.ts';
import { membersOf, roleIn } from './books.ts';

const KEPT = /^(clubs|members|member-names|profile)#/;

/** Enough for the names that these players take. */
const plain = (name) =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/** After every write, the items that say who is in a club agree with its log, and no two members look alike. */
export function memberCheck({ clubs }) {
  const partitions = new Map();
  const keysIn = (pk) => [...(partitions.get(pk)?.keys() ?? [])].sort();
  const fieldOf = (pk, sk, field) => JSON.parse(partitions.get(pk)?.get(sk)?.[field] ?? '{}');

  function checkRoll(club) {
    const { id, footings } = club;
    const agree = (what, stored, logged) =>
      ensure(
        isDeepStrictEqual(stored, logged),
        ROLL,
        () => `Club ${id} has ${stored} in ${what}, and ${logged} in its log.`,
      );
    const logged = [...footings].map(([playerId, footing]) => `${footing}.${playerId}`).sort();
    const own = [...partitions.keys()].flatMap((pk) => {
      const footing = pk.startsWith('clubs#') && fieldOf(pk, 'clubs', 'clubs')[id];
      return footing ? `${footing}.${pk.slice('clubs#'.length)}` : [];
    });
    agree('its roll', keysIn(`members#${id}`), logged);
    agree("its players' own items", own.sort(), logged);
    agree('reserved names', keysIn(`member-names#${id}`).length, membersOf(club).length);
    const isOwned = club.ownerId === null ? membersOf(club).length === 0 : footings.has(club.ownerId);
    ensure(isOwned, ROLL, () => `Club ${id} is not owned by one of its members.`);
  }

  function checkNames(club) {
    const names = membersOf(club).flatMap((id) => fieldOf(`profile#${id}`, 'profile', 'body').name ?? []);
    ensure(
      new Set(names.map(plain)).size === names.length,
      LOOK_ALIKES,
      () => `The members of club ${club.id} are called ${names.join(', ')}.`,
    );
  }

  return {
    landed(writes) {
      const kept = writes.filter((write) => KEPT.test(keyOf(write).pk));
      for (const write of kept) {
        const { pk, sk } = keyOf(write);
        if (!partitions.has(pk)) partitions.set(pk, new Map());
        write.put ? partitions.get(pk).set(sk, write.put) : partitions.get(pk).delete(sk);
      }
      if (kept.length === 0 && !writes.some(({ put }) => put?.pk.startsWith('club/'))) return;
      for (const club of clubs.values()) {
        checkNames(club);
        checkRoll(club);
      }
    },
  };
}

/** At the end, the list of members is the log's, and has nobody who was erased. */
export async function checkMembers(club, { table }, readAll) {
  const told = (await readAll(`/v1/clubs/${club.id}/members?limit=5`)).map(
    ({ playerId, role }) => `${playerId} ${role}`,
  );
  const logged = membersOf(club).map((id) => `${id} ${roleIn(club, id)}`);
  ensure(isDeepStrictEqual(told, logged.sort()), ROLL, () => `Club ${club.id} lists ${told}, not ${logged}.`);
  const erased = [...club.footings.keys()].find(
    (id) => JSON.parse(table.get({ pk: `profile#${id}`, sk: 'profile' }).body).erasedAt,
  );
  ensure(!erased, ROLL, () => `${erased} was erased, and is still in club ${club.id}.`);
}
