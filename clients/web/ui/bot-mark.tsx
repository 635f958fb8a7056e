import { isHouseBot } from '../../../domain/protocol/house-bots.ts';
import { words } from '../words/language.ts';
import { Icon } from './icon.tsx';

/** The room says which players are its own bots. A name says nothing. */
export function BotMark({ playerId }: { readonly playerId: string }) {
  if (!isHouseBot(playerId)) return null;
  const { bot } = words().seat;
  return (
    <span class="bot-mark" role="img" aria-label={bot} title={bot}>
      <Icon name="bot" />
    </span>
  );
}
