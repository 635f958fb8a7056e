import type { AuditRules } from './audit/audit-rules.ts';
import { tableAudit } from './table/audit/rules.ts';
import { walletAudit } from './wallet/audit-rules.ts';

/** Every kind of stream that a room's log can hold. The audit is handed these, and names none itself. */
export const AUDITED_KINDS: readonly AuditRules[] = [tableAudit, walletAudit];
