import { ErrorResponse, UserManager } from 'oidc-client-ts';
import { type RoomInfo, TapisError } from '../../sdk/index.ts';
import { pageUrl, redirect } from '../browser/route.ts';

type IssuerInfo = NonNullable<RoomInfo['oidc']>;

const RENEW_WITHIN_SECONDS = 30;

/** The authorization code flow with PKCE. Tokens stay in this tab's session storage. */
export class Issuer {
  readonly #users: UserManager;
  readonly #takesIdToken: boolean;
  #renewal: Promise<unknown> | undefined;

  constructor({ issuer, clientId, audience, scope = 'openid profile' }: IssuerInfo) {
    // An ID token's audience is the client. Any other audience is an API's, and takes the access token.
    this.#takesIdToken = audience === clientId;
    this.#users = new UserManager({
      authority: issuer,
      client_id: clientId,
      redirect_uri: pageUrl(),
      scope,
      requestTimeoutInSeconds: 10,
      extraQueryParams: this.#takesIdToken ? {} : { audience },
      automaticSilentRenew: false,
    });
  }

  /** Leaves the page. The route is kept, so that an invitation survives the trip. */
  signIn(): Promise<void> {
    return this.#users.signinRedirect({ state: location.hash }).catch(failed);
  }

  async finishSignIn(): Promise<void> {
    const answer = location.href;
    redirect('');
    const { state } = await this.#users.signinRedirectCallback(answer).catch(failed);
    if (typeof state === 'string') redirect(state);
  }

  async isSignedIn(): Promise<boolean> {
    return (await this.#users.getUser()) !== null;
  }

  signOut(): Promise<void> {
    return this.#users.removeUser();
  }

  async token(): Promise<string> {
    await this.#renewIfDue();
    const user = await this.#users.getUser();
    const token = this.#takesIdToken ? user?.id_token : user?.access_token;
    if (!token) throw new TapisError('unauthorized', 'The account is signed out.');
    return token;
  }

  /** Requests share one renewal, since a refresh token may work only once. */
  async #renewIfDue(): Promise<void> {
    const user = await this.#users.getUser();
    const expiresAt = this.#takesIdToken ? user?.profile.exp : user?.expires_at;
    if (!user?.refresh_token || (expiresAt ?? 0) - Date.now() / 1000 > RENEW_WITHIN_SECONDS) return;
    this.#renewal ??= this.#users
      .signinSilent()
      .catch((cause) => {
        throw new TapisError(
          isRefusedForGood(cause) ? 'unauthorized' : 'unavailable',
          'The token was not renewed.',
          { cause },
        );
      })
      .finally(() => {
        this.#renewal = undefined;
      });
    await this.#renewal;
  }
}

/** A slow, failing or unreachable issuer is tried again. Only its own word that the grant is over signs a player out. */
function isRefusedForGood(cause: unknown): boolean {
  return (
    cause instanceof ErrorResponse &&
    /^(?:invalid_|unauthorized_client|access_denied|\w+_required)/.test(cause.error ?? '')
  );
}

function failed(cause: unknown): never {
  throw new TapisError('sign-in-failed', 'The issuer did not sign the player in.', { cause });
}
