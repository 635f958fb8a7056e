const pathOf = (id) => `/v1/tournaments/${id}`;

export async function enter({ client, random }, { id, invitationCode }) {
  const isAdmitted = invitationCode && random.chance(0.3);
  if (isAdmitted) await client.post('/v1/tournament-invitations', { code: invitationCode });
  return client.post(`${pathOf(id)}/entries`, invitationCode && !isAdmitted ? { code: invitationCode } : {});
}

async function register(player, notice) {
  const { client, random, entered } = player;
  entered.add(notice);
  // Without a socket, the player is a no-show.
  await (random.chance(0.85) ? client.connect() : client.hangUp());
  const { code } = await enter(player, notice);
  if (code === 'insufficient-chips') await client.post('/v1/wallet/refill');
  if (code || !random.chance(0.15)) return;
  await client.post(`${pathOf(notice.id)}/withdrawal`);
  entered.delete(notice);
}

/** Finds a seat whose news was lost, and buys what is on offer. Now and then it asks for what is not. */
async function lookIn(player, notice) {
  const { client, random, views } = player;
  const path = pathOf(notice.id);
  const { you } = await client.get(path);
  if (!you) return;
  if (you.tableId && !views.get(you.tableId)?.table.you) await client.send('watch', you.tableId);
  const wants = (isOffered, chance) => random.chance(isOffered ? chance : 0.01);
  if (wants(you.mayReEnter, 0.7)) await enter(player, notice);
  if (wants(you.mayRebuy, 0.15)) await client.post(`${path}/rebuys`);
  if (wants(you.mayAddOn, 0.7)) await client.post(`${path}/add-ons`);
  if (wants(you.dealValue !== null, notice.isDealWanted ? 0.8 : 0.05))
    await client.post(`${path}/deal`, { accept: true });
}

export async function afterFinishing(player, tournamentId) {
  const notice = [...player.club.tournaments].find(({ id }) => id === tournamentId);
  if (notice?.registrationOpen) await lookIn(player, notice);
}

/** What a table is waiting for its player to decide, as `[question, answer]`. Each question is answered once. */
export function decisionAt({ client, random, club }, { id, floor, you, seats, lastHand }) {
  if (!floor || !you) return undefined;
  const path = pathOf(floor.tournamentId);
  const { playerId, stack } = seats.find(({ seat }) => seat === you.seat);
  if (floor.rebuyUntil && stack === 0) {
    const choices = [
      [7, () => client.post(`${path}/rebuys`)],
      [1, () => client.send('leave', id)],
      [1, async () => {}],
    ];
    return [`rebuy ${id} ${lastHand?.number}`, () => random.weighted(choices)()];
  }
  if (!floor.deal?.until || floor.deal.agreed.includes(playerId)) return undefined;
  const isWanted = [...club.tournaments].some(
    (notice) => notice.id === floor.tournamentId && notice.isDealWanted,
  );
  return [
    `deal ${floor.deal.until}`,
    () => client.post(`${path}/deal`, { accept: isWanted || random.chance(0.6) }),
  ];
}

/** As `[weight, errand]`. */
export function entrantErrands(player) {
  const { client, random, club, entered } = player;
  const notices = [...club.tournaments];
  const open = notices.filter((notice) => notice.registrationOpen && !entered.has(notice));
  const own = notices.filter((notice) => entered.has(notice));
  const read = () => {
    const page = random.pick(['standings?limit=5', 'tables', 'rank']);
    return client.get(
      random.chance(0.3) ? '/v1/me/tournaments?limit=2' : `${pathOf(random.pick(own).id)}/${page}`,
    );
  };
  return [
    [open.length > 0 ? 60 : 0, () => register(player, random.pick(open))],
    [own.length > 0 ? 15 : 0, () => lookIn(player, random.pick(own))],
    [own.length > 0 ? 2 : 0, read],
    [0.5, () => client.get('/v1/tournaments?limit=2')],
    [100, async () => {}],
  ];
}
