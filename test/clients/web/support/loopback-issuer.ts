import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { onTestFinished } from 'vitest';

/** Signs anyone in as `nickname`, given the right PKCE verifier. Its first token is too short-lived to keep. */
export async function loopbackIssuer(clientId, nickname, { failures = 0 } = {}) {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const grants = [];
  let challenge: string | null = null;

  async function tokens(form) {
    const grant = form.get('grant_type');
    const proof = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const isFirst = grant === 'authorization_code';
    if (isFirst ? proof !== challenge : form.get('refresh_token') !== 'again')
      return { error: 'invalid_grant' };
    if (!isFirst && failures-- > 0) {
      grants.push('failure');
      return { error: 'server_error' };
    }
    grants.push(grant);
    const seconds = isFirst ? 1 : 3600;
    const idToken = await new SignJWT({ nickname })
      .setProtectedHeader({ alg: 'ES256' })
      .setIssuer(url)
      .setAudience(clientId)
      .setSubject('account-1')
      .setExpirationTime(`${seconds}s`)
      .sign(privateKey);
    return {
      token_type: 'Bearer',
      access_token: 'opaque',
      id_token: idToken,
      refresh_token: 'again',
      expires_in: seconds,
    };
  }

  const documents = {
    '/.well-known/openid-configuration': () => ({
      issuer: url,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
    }),
    '/keys': async () => ({ keys: [await exportJWK(publicKey)] }),
    '/token': async (request) => tokens(new URLSearchParams(await text(request))),
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, url);
    if (pathname === '/authorize') {
      challenge = query.get('code_challenge');
      response
        .writeHead(302, { location: `${query.get('redirect_uri')}?code=once&state=${query.get('state')}` })
        .end();
      return;
    }
    const body = (await documents[pathname]?.(request)) ?? { error: 'not_found' };
    response.writeHead(body.error === 'server_error' ? 503 : body.error ? 400 : 200, {
      'content-type': 'application/json',
      'access-control-allow-origin': '*',
    });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => server.close().closeAllConnections());
  return { url, grants };
}
