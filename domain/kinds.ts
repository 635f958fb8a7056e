import type { AuditRules } from './audit/audit-rules.ts';
import { clubAudit } from './club/audit-rules.ts';
import { rosterAudit } from './roster/audit-rules.ts';
import { tableAudit } from './table/audit/rules.ts';
import { tournamentAudit } from './tournament/audit-rules.ts';
import { walletAudit } from './wallet/audit-rules.ts';

/** Every kind of stream that a room's log can hold. The audit is handed these, and names none itself. */
export const AUDITED_KINDS: readonly AuditRules[] = [
  tableAudit,
  walletAudit,
  tournamentAudit,
  rosterAudit,
  clubAudit,
];
