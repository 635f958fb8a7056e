import { pageSchema } from '../../../domain/protocol/resources.ts';
import { handReportSchema, newReportSchema, reportedSchema } from '../../../domain/protocol/room/reports.ts';
import { sealedSchema, sealKeySchema, sealKeysSchema } from '../../../domain/protocol/room/seals.ts';
import { component } from './component.ts';
import { PAGE_FIELDS } from './http-components.ts';

export const EVIDENCE_COMPONENTS = {
  SealKey: component(sealKeySchema, 'A public key, as a JWK.', {
    kid: 'Its RFC 7638 thumbprint.',
    endorsement: 'A compact JWS by the key that this one replaced, with the payload `{endorses: {kid, x}}`.',
  }),
  SealKeys: component(sealKeysSchema, 'A JWKS, oldest key first. No key is ever taken off it.'),
  Sealed: component(sealedSchema, "The room's word on a wallet.", {
    seal: 'A compact JWS, signed with EdDSA. Its payload has `room`, `stream`, `version`, `hash`, `time` and `balance`.',
  }),
  NewReport: component(newReportSchema, "It replaces the caller's last report of that hand.", {
    text: 'What looked wrong. It is kept for 30 days, or until the caller is erased.',
  }),
  Reported: component(reportedSchema, 'Which report, and when it was made.'),
  HandReport: component(handReportSchema, 'A hand that a player has asked the admin to look at.', {
    text: "The player's own words.",
  }),
  HandReportsPage: component(pageSchema(handReportSchema), 'Reports, newest first.', PAGE_FIELDS),
};
