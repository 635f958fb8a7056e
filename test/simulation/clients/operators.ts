import { plainTokens } from '../aws/tokens.ts';
import { AUDITOR_ID } from '../checks/cards.ts';
import { SECOND } from '../clock.ts';
import { openClient } from './client.ts';
import { passBy } from './passer-by.ts';

async function operator(world, role, id) {
  const token = await plainTokens.issue('token', {
    id,
    roles: [role],
    since: 0,
    validUntil: Number.MAX_SAFE_INTEGER,
  });
  return Object.assign(openClient(world), { id, token });
}

/** An admin who bans, adjusts and signs people in, and an auditor who keeps asking for the newest hands and commits. */
export async function startOperators(world, club) {
  const { clock, random, observe } = world;
  const admin = await operator(world, 'admin', 'operator:floor');
  await admin.post('/v1/webhooks', { url: 'https://receiver.test/' });
  observe.records.hook(clock.now);
  const auditor = await operator(world, 'auditor', AUDITOR_ID);

  async function administer() {
    const path = `/v1/players/${random.pick(club.players).id}`;
    const reason = 'By order of the house';
    if (random.chance(0.75)) {
      const { wallet } = await admin.get(path);
      const amount = random.chance(0.4) ? -wallet.balance : random.between(-200, 900);
      if (amount !== 0) await admin.post(`${path}/adjustments`, { amount, reason });
      return;
    }
    if (random.chance(0.1))
      return admin.post(`/v1/tables/${random.pick(club.tables.slice(-12)).id}/close`, { reason });
    if (random.chance(0.3))
      return admin.post(`${path}/ban`, { reason, until: clock.now + random.between(SECOND, 30 * SECOND) });
    await admin.post(`${path}/ban`, { reason });
    await clock.sleep(random.between(0, 20 * SECOND));
    if (club.isOpen) await admin.post(`${path}/unban`, { reason });
  }

  function inspect() {
    const { id } = random.pick(club.tables.slice(-12));
    const { inPlayAt, results } = observe.chips.tables.get(`table/${id}`);
    const number = Math.max(1, results.length + random.between(-1, 1));
    return auditor.get(
      random.chance(0.3)
        ? `/v1/log/commits?stream=table/${id}&cursor=${Math.max(1, inPlayAt.length - 20)}`
        : `/v1/tables/${id}/hands/${number}?format=${random.pick(['phh', 'phh', 'json'])}`,
    );
  }

  for (const work of [administer, inspect, () => passBy(world, club, admin)]) {
    clock.spawn(async () => {
      while (club.isOpen) {
        if (club.tables.length > 0) await work();
        await clock.sleep(random.between(SECOND, 15 * SECOND));
      }
    });
  }
  return { admin, auditor };
}
