import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hashPartsToHex } from '../../../../domain/fairness/hash.ts';
import { playerActor } from '../../../../domain/log/actor.ts';
import { roomSettingsSchema } from '../../../../domain/room-settings.ts';
import { emptyHead } from '../../../../functions/services/log/streams.ts';
import { openRoom } from '../../../../functions/services/room.ts';
import { planWallet } from '../../../../functions/services/wallets/wallets.ts';
import { httpAs, openSocket } from '../../../support/test-clients.ts';
import { HOUR, START, testRoom } from '../../../support/test-room.ts';

const AUDIENCE = 'tapis-club';

async function newKey(kid, alg = 'ES256') {
  const { publicKey, privateKey } = await generateKeyPair(alg);
  return { kid, alg, privateKey, jwk: { ...(await exportJWK(publicKey)), kid, alg, use: 'sig' } };
}

/** An OpenID Connect issuer on loopback, under a path as Keycloak's and Cognito's are. */
async function startIssuer() {
  const issuer = { keys: [await newKey('first')], requests: [], isDown: false };
  const server = createServer((request, response) => {
    issuer.requests.push(request.url);
    const documents = {
      '/realms/club/.well-known/openid-configuration': {
        issuer: issuer.claims ?? issuer.url,
        jwks_uri: `${issuer.url}/keys`,
      },
      '/realms/club/keys': { keys: issuer.keys.map(({ jwk }) => jwk) },
    };
    response.writeHead(issuer.isDown ? 503 : 200).end(JSON.stringify(documents[request.url]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  issuer.url = `http://127.0.0.1:${server.address().port}/realms/club`;
  issuer.payload = (claims) => ({
    iss: issuer.url,
    aud: AUDIENCE,
    sub: 'account-1',
    nickname: 'A',
    exp: (START + HOUR) / 1000,
    ...claims,
  });
  issuer.sign = (claims = {}, { kid, alg, privateKey } = issuer.keys[0]) =>
    new SignJWT(issuer.payload(claims)).setProtectedHeader({ alg, kid }).sign(privateKey);
  return issuer;
}

async function roomWithIssuer({ oidc = {}, ...settings } = {}) {
  const issuer = await startIssuer();
  const room = testRoom({
    settings: { oidc: { issuer: issuer.url, audience: AUDIENCE, ...oidc }, ...settings },
  });
  const me = async (token) => httpAs(room, await token)('GET', '/v1/me');
  return { issuer, room, me };
}

const refusalOf = ({ status, body }) => [status, body.code, body.detail];

describe('an account', () => {
  test('gets one wallet, however many first requests arrive at once, and can sit down', async () => {
    const { issuer, room } = await roomWithIssuer();
    const http = httpAs(room, await issuer.sign());
    const wallets = await Promise.all(Array.from({ length: 5 }, () => http('GET', '/v1/wallet')));
    expect(wallets.map(({ body }) => body.balance)).toEqual([1600, 1600, 1600, 1600, 1600]);

    const table = await http('POST', '/v1/tables', {
      variant: 'holdem',
      limit: 'no-limit',
      seats: 2,
      stakes: { bigBlind: 10 },
    });
    const socket = await openSocket(room, (await http('POST', '/v1/tickets')).body.url);
    const reply = await socket.send({ action: 'sit', tableId: table.body.id, buyIn: 200 });
    expect(reply.table.seats).toMatchObject([{ name: 'A', stack: 200 }]);
    expect((await http('GET', '/v1/wallet/entries')).body.items.map(({ kind }) => kind)).toEqual([
      'buyIn',
      'welcome',
    ]);
  });

  test('is the same player under every token, and is not another account', async () => {
    const { issuer, me } = await roomWithIssuer();
    const { player } = (await me(issuer.sign())).body;
    expect((await me(issuer.sign({ nickname: 'Renamed', aud: ['other', AUDIENCE] }))).body.player).toEqual(
      player,
    );
    expect((await me(issuer.sign({ sub: 'account-2' }))).body.player.id).not.toBe(player.id);
  });

  test('has an id that says nothing of its subject', async () => {
    const { issuer, room, me } = await roomWithIssuer();
    const other = testRoom({ seed: 'another', settings: room.ports.settings });
    const token = await issuer.sign();
    expect((await httpAs(other, token)('GET', '/v1/me')).body.player.id).not.toBe(
      (await me(token)).body.player.id,
    );
  });

  test('that version 0.1.0 opened under a hash of its subject keeps its wallet, until it is erased', async () => {
    const { issuer, room, me } = await roomWithIssuer();
    const id = `u${hashPartsToHex('tapis-account', issuer.url, 'account-1').slice(0, 24)}`;
    const command = { type: 'open', player: { id, name: 'Former' }, chips: 77 };
    await room.store.write(
      planWallet(openRoom(room.ports), emptyHead(id), { actor: playerActor(id) }, command).writes,
    );
    expect((await me(issuer.sign())).body).toMatchObject({
      player: { id, name: 'Former' },
      origin: 'account',
    });

    await httpAs(room, await issuer.sign())('POST', '/v1/me/erasure');
    const { player } = (await me(issuer.sign({ iat: START / 1000 + 1 }))).body;
    expect(player).toEqual({ id: expect.not.stringContaining(id), name: 'A' });
  });

  test('that is erased is not opened again by the token that it had', async () => {
    const { issuer, room, me } = await roomWithIssuer();
    const token = await issuer.sign({ iat: START / 1000, nickname: 'Zephyrine' });
    const { player } = (await me(token)).body;
    expect((await httpAs(room, token)('POST', '/v1/me/erasure')).status).toBe(200);
    expect((await me(token)).body.reason).toBe('erased');
    expect((await me(issuer.sign({ iat: START / 1000 + 1 }))).body.player.id).not.toBe(player.id);
  });

  test("that signs out everywhere gets a token no longer than the issuer's, and makes no codes", async () => {
    const { issuer, room, me } = await roomWithIssuer();
    const first = await issuer.sign({ iat: START / 1000 });
    const { token } = (await httpAs(room, first)('POST', '/v1/me/revocation')).body;
    expect([(await me(first)).status, (await me(issuer.sign({ iat: START / 1000 + 1 }))).status]).toEqual([
      401, 200,
    ]);
    const http = httpAs(room, token);
    expect((await http('POST', '/v1/tokens')).body.reason).toBe('issuer-signs-in');
    expect((await http('POST', '/v1/me/links', { kind: 'device' })).body.reason).toBe('issuer-signs-in');
    room.now += HOUR;
    expect((await me(token)).status).toBe(401);
  });

  test.each([
    ['an email address', { nickname: 'a@example.com', name: 'B' }, /^B$/],
    [
      'the start of the email address',
      { nickname: 'ann.lee', email: 'Ann.Lee@example.com' },
      /^Player [0-9a-f]{6}$/,
    ],
    ["Auth0's own nickname", { sub: 'google-oauth2|1', nickname: 'ann.lee', name: 'Ann' }, /^Ann$/],
    [
      "Cognito's own username",
      { nickname: undefined, 'cognito:username': '3f2b8c1e-9a4d-4e6f-8b1a-0c5d7e9f1a2b' },
      /^Player [0-9a-f]{6}$/,
    ],
    ['a direction override', { nickname: 'A\u202E' }, /^Player [0-9a-f]{6}$/],
    ['a number', { nickname: 7, preferred_username: 'C' }, /^C$/],
    ['too much text', { nickname: '語'.repeat(60) }, /^語{40}$/],
  ])('is not named by %s', async (_, claims, name) => {
    const { issuer, me } = await roomWithIssuer();
    expect((await me(issuer.sign(claims))).body.player.name).toMatch(name);
  });

  test('is named by the claim that the operator picks', async () => {
    const { issuer, me } = await roomWithIssuer({ oidc: { nameClaim: 'handle' } });
    expect((await me(issuer.sign({ handle: 'B' }))).body.player.name).toBe('B');
  });

  test('cannot claim a role, or trade its token for a year-long one', async () => {
    const { issuer, room } = await roomWithIssuer();
    const http = httpAs(room, await issuer.sign({ role: 'admin' }));
    expect((await http('GET', '/v1/players/anyone')).body.code).toBe('forbidden');
    expect(refusalOf(await http('POST', '/v1/tokens'))).toEqual([
      403,
      'forbidden',
      "An account's token is renewed by its issuer.",
    ]);
  });

  test('is refused on an open socket once its token has expired', async () => {
    const { issuer, room } = await roomWithIssuer();
    const socket = await openSocket(
      room,
      (await httpAs(room, await issuer.sign())('POST', '/v1/tickets')).body.url,
    );
    room.now += HOUR;
    expect(await socket.send({ action: 'ping' })).toMatchObject({
      code: 'unauthorized',
      message: 'That token has expired.',
    });
  });
});

describe("an issuer's token is refused", () => {
  test.each([
    ['for another audience', { aud: 'other' }, /"aud" claim/],
    ['without an audience', { aud: undefined }, /"aud" claim/],
    ['when expired', { exp: START / 1000 - 60 }, /has expired/],
    ['when it never expires', { exp: undefined }, /"exp" claim/],
    ['before it is valid', { nbf: START / 1000 + 60 }, /"nbf" claim/],
    ['without a subject', { sub: '' }, /"sub" claim/],
    ['when it names another issuer', { iss: 'http://127.0.0.1/other' }, /not issued by this room/],
  ])('%s', async (_, claims, reason) => {
    const { issuer, me } = await roomWithIssuer();
    expect(refusalOf(await me(issuer.sign(claims)))).toEqual([
      401,
      'unauthorized',
      expect.stringMatching(reason),
    ]);
  });

  test('when signed by another key, by none, or with the public key as a shared secret', async () => {
    const { issuer, me } = await roomWithIssuer();
    const asSecret = new TextEncoder().encode(JSON.stringify(issuer.keys[0].jwk));
    const forgeries = [
      issuer.sign({}, await newKey('first')),
      new UnsecuredJWT(issuer.payload()).encode(),
      issuer.sign({}, { kid: 'first', alg: 'HS256', privateKey: asSecret }),
    ];
    for (const token of forgeries) {
      expect(refusalOf(await me(token))).toEqual([
        401,
        'unauthorized',
        'That token was not signed by its issuer.',
      ]);
    }
  });
});

describe("the issuer's keys", () => {
  test('are fetched once, and again when it rotates them', async () => {
    const { issuer, me } = await roomWithIssuer();
    const old = await issuer.sign();
    for (let request = 0; request < 3; request++) expect((await me(old)).status).toBe(200);
    expect(issuer.requests).toHaveLength(2);

    issuer.keys = [await newKey('second', 'RS256')];
    await delay(1100);
    expect((await me(issuer.sign())).status).toBe(200);
    expect((await me(old)).status).toBe(401);
  });

  test('being out of reach is an error to retry, not a bad token', async () => {
    const { issuer, room, me } = await roomWithIssuer();
    issuer.isDown = true;
    expect(refusalOf(await me(issuer.sign())).slice(0, 2)).toEqual([503, 'unavailable']);
    expect(room.takeErrors()).toMatchObject([{ message: "Failed to fetch the issuer's keys." }]);
    issuer.isDown = false;
    expect((await me(issuer.sign())).status).toBe(200);
  });

  test('are not taken from a document that names another issuer', async () => {
    const { issuer, room, me } = await roomWithIssuer();
    issuer.claims = `${issuer.url}-other`;
    expect((await me(issuer.sign())).status).toBe(503);
    expect(room.takeErrors()[0].error.message).toMatch(/is for another issuer/);
  });

  test.each([
    'http://example.com',
    'http://127.0.0.1.example.com',
    'http://localhost@example.com',
    'file:///keys',
  ])('are never fetched from %s', (issuer) =>
    expect(roomSettingsSchema.safeParse({ oidc: { issuer, audience: AUDIENCE } }).success).toBe(false),
  );
});

test('with guests turned off, new and existing guests are refused, and accounts and operators are not', async () => {
  const { issuer, room, me } = await roomWithIssuer();
  const guest = await room.player('A');
  room.restart({ guests: false });
  const refusal = [403, 'forbidden', 'This room takes no guests: sign in with an account.'];
  expect(refusalOf(await room.http('POST', '/v1/guests', { name: 'B' }))).toEqual(refusal);
  expect(refusalOf(await me(guest.token))).toEqual(refusal);
  expect((await me(issuer.sign())).status).toBe(200);
  expect((await (await room.operator('admin')).http('GET', `/v1/players/${guest.id}`)).status).toBe(200);
});

test('anyone can ask how to sign in', async () => {
  const { issuer, room } = await roomWithIssuer({ guests: false });
  const oidc = { issuer: issuer.url, audience: AUDIENCE, clientId: AUDIENCE };
  expect((await room.http('GET', '/v1/room')).body).toEqual({
    guests: false,
    oidc,
    maxNameLength: 40,
    chatMaxLength: 280,
    playersCreateTables: true,
    serverTime: room.now,
  });
  room.restart({ oidc: undefined, guests: true });
  expect((await room.http('GET', '/v1/room')).body).toMatchObject({ guests: true, oidc: null });
});

test('spaces around the audience are dropped, and the page is told the scope', async () => {
  const { issuer, room, me } = await roomWithIssuer({
    oidc: { audience: ` ${AUDIENCE} `, scope: 'openid offline_access' },
  });
  expect((await me(issuer.sign())).status).toBe(200);
  expect((await room.http('GET', '/v1/room')).body.oidc).toMatchObject({
    audience: AUDIENCE,
    scope: 'openid offline_access',
  });
});

test('an issuer that is down gives 503 with Retry-After, and the same token works afterwards', async () => {
  const { issuer, room, me } = await roomWithIssuer();
  issuer.isDown = true;
  expect(await me(issuer.sign())).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
  expect(room.takeErrors()).toHaveLength(1);
  issuer.isDown = false;
  expect((await me(issuer.sign())).status).toBe(200);
});
