import { isReason } from '../../../domain/reasons.ts';
import type { Refusal } from '../../../domain/refusal.ts';
import { TapisError } from '../../sdk/errors.ts';
import { chips, lookUp, moment } from './format.ts';
import { words } from './language.ts';

/** The room's message is in English and for a programmer, so it is never shown. */
export function errorText(error: unknown): string {
  const { errors, reasons, newTable, newTournament, table, entrance, desk, account, formats } = words();
  if (!(error instanceof TapisError)) return errors.unknown;
  const { reason, code, details } = error;
  if (code === 'banned' && typeof details.until === 'number')
    return account.bannedUntil(moment(details.until));
  if (!isReason(reason)) return lookUp(errors, code) ?? errors.unknown;

  const path = String(details.field ?? '');
  const labels = {
    ...newTable.fields,
    ...newTournament.fields,
    ...desk.fields,
    ...formats.fields,
    text: table.message,
    name: entrance.nameField,
  };
  const field =
    lookUp(labels, FIELDS_BY_PATH[path] ?? path.split('.').findLast((part) => !/^\d+$/.test(part)) ?? '') ??
    errors.thatField;
  return reasons[reason]({ field, figure: (name) => chips(Number(details[name])) });
}

const FIELDS_BY_PATH: Readonly<Record<string, string>> = {
  'buyIn.min': 'minBuyIn',
  'buyIn.max': 'maxBuyIn',
  'bombPots.ante': 'bombAnte',
  'addOn.cost': 'addOnCost',
  'addOn.chips': 'addOnChips',
  'bounty.amount': 'bountyAmount',
};

/** For a refusal that the page finds by the room's own rules, before asking. */
export function errorOf({ refused, message, reason, details }: Refusal): TapisError {
  return new TapisError(refused, message, { reason, details });
}
