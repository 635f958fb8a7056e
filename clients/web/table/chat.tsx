import { useState } from 'preact/hooks';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import type { LiveTable } from '../session/live-table.ts';
import { useSession } from '../session/session.ts';
import { BotMark } from '../ui/bot-mark.tsx';
import { Feed } from '../ui/feed.tsx';
import { Form } from '../ui/form.tsx';
import { PlayerName } from '../ui/player-name.tsx';
import { words } from '../words/language.ts';
import { tagsAmong } from '../words/namesakes.ts';

export const CHAT_FIELD_ID = 'chat-message';

export function Chat({ live }: { readonly live: LiveTable }) {
  const { connection, room, player } = useSession();
  const { table } = words();
  const [text, setText] = useState('');
  const task = useTask();
  const lines = live.chat.value;
  const tagOf = tagsAmong([...lines, ...(live.view.value?.seats ?? [])]);
  const send = async () => {
    // Left on the button, the focus would take the next words for shortcuts.
    document.getElementById(CHAT_FIELD_ID)?.focus();
    await connection.chat(live.id, text.trim());
    setText((now) => (now === text ? '' : now));
  };
  return (
    <>
      <Feed label={table.chat}>
        {lines.length === 0 && <p class="hint">{table.quiet}</p>}
        <div role="log">
          {lines.map(({ lineId, playerId, name, text }) => (
            <p key={lineId} class="chat-line">
              <PlayerName
                class={playerId === player.id ? 'speaker own' : 'speaker'}
                name={name}
                tag={tagOf(playerId)}
              />
              <BotMark playerId={playerId} /> <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </Feed>
      <TaskStatus task={task} />
      <Form class="row" onSubmit={() => text.trim() && task.run(send)}>
        <input
          id={CHAT_FIELD_ID}
          class="grow"
          type="text"
          dir="auto"
          aria-label={table.message}
          placeholder={table.message}
          autocomplete="off"
          maxLength={room.chatMaxLength}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        />
        <button type="submit" class="button">
          {table.send}
        </button>
      </Form>
    </>
  );
}
