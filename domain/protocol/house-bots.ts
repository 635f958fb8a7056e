import * as z from 'zod';

/** Only the room gives out ids, and it gives none of this form to a guest or an account. */
export const HOUSE_BOT_PREFIX = 'bot-';

export function isHouseBot(playerId: string): boolean {
  return playerId.startsWith(HOUSE_BOT_PREFIX);
}

/** Present on the room's own bots, whatever anyone is called. */
export const botSchema = z.literal(true).optional();
