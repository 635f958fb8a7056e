import { expect, test } from 'vitest';
import { roomWithClub } from '../../support/test-club.ts';
import { auditCopy, copyOf, reseal } from '../audit/forge.ts';

test('the audit decides each role again, and knows who was a member', async () => {
  const {
    room,
    club,
    members: [, member],
    outsider,
  } = await roomWithClub(2);
  await club.order('promote', member);
  const table = await club.table();
  await table.send(member, 'pause');
  const event = await club.tournament();
  const honest = await copyOf(room.store);
  expect((await auditCopy(honest)).faults).toEqual([]);

  const naming = (commit, playerId) => {
    for (const part of [commit.command, ...commit.events]) part.playerId = playerId;
  };
  const forgeries = {
    'an outsider is made a manager': [`club/${club.id}`, -1, (commit) => naming(commit, outsider.id)],
    'a member promotes themselves': [
      `club/${club.id}`,
      -1,
      ({ actor }) => Object.assign(actor, { id: member.id }),
    ],
    'an applicant approves themselves': [
      `club/${club.id}`,
      2,
      ({ actor }) => Object.assign(actor, { id: member.id }),
    ],
    'an application has the wrong code': [
      `club/${club.id}`,
      1,
      ({ command }) => Object.assign(command, { code: 'X' }),
    ],
    'a table is hosted with no pass': [`table/${table.id}`, 0, ({ command }) => delete command.pass],
    "a plain member pauses another's table": [
      `table/${table.id}`,
      -1,
      ({ command }) => Object.assign(command.pass, { role: 'member' }),
    ],
    'a tournament is hosted with no leave': [
      `tournament/${event.id}`,
      0,
      ({ command }) => Object.assign(command.pass, { mayHost: false }),
    ],
  };
  for (const [name, [stream, index, forge]] of Object.entries(forgeries)) {
    const streams = structuredClone(honest);
    const { commit } = streams[stream].at(index);
    forge(commit);
    reseal(streams[stream]);
    expect((await auditCopy(streams)).faults, name).toMatchObject([{ stream, version: commit.version }]);
  }
});
