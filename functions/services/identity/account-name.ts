import { nameSchema } from '../../../domain/protocol/fields.ts';

const NAME_CLAIMS = ['nickname', 'preferred_username', 'name', 'cognito:username'];
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

type Claims = Readonly<Record<string, unknown>> & { readonly sub: string };

/** Issuers fill these claims by themselves, with things that other players must not see or that are no name. */
function isIssuersOwn(claims: Claims, claim: string, value: string): boolean {
  // Auth0, whose subjects are "connection|id", makes a nickname from the email address even when it sends no address.
  if (claim === 'nickname' && claims.sub.includes('|')) return true;
  // For a federated user, Cognito makes a username from the other provider's subject.
  if (claim === 'cognito:username' && claims.identities !== undefined) return true;
  const start = `${value.toLowerCase()}@`;
  const isLocalPart = Object.values(claims).some(
    (other) => typeof other === 'string' && other.toLowerCase().startsWith(start),
  );
  return isLocalPart || UUID.test(value);
}

/** The first claim that can be shown as a name. An email address never can, even in the claim that the operator chose. */
export function accountName(
  claims: Claims,
  chosenClaim: string | undefined,
  maxLength: number,
): string | undefined {
  for (const claim of chosenClaim ? [chosenClaim] : NAME_CLAIMS) {
    const value = claims[claim];
    if (typeof value !== 'string' || value.includes('@')) continue;
    if (!chosenClaim && isIssuersOwn(claims, claim, value)) continue;
    const name = nameSchema.safeParse([...value].slice(0, maxLength).join('')).data;
    if (name) return name;
  }
  return undefined;
}
