import type { ClubRole } from '../../../domain/protocol/clubs/club.ts';
import { lookUp } from '../words/format.ts';
import { words } from '../words/language.ts';

/** A plain member has none. */
export function RoleBadge({ role }: { readonly role: ClubRole | null }) {
  const title = role && role !== 'member' && lookUp(words().clubs.roles, role);
  return title ? <span class="badge">{title}</span> : null;
}
