import { TapisClient } from '../../sdk/client.ts';
import { hasCode, TapisError } from '../../sdk/errors.ts';
import { stored } from '../browser/stored.ts';
import { Porch } from '../frame/porch.tsx';
import { useTask } from '../loading/use-task.ts';
import { TaskStatus } from '../loading/waiting.tsx';
import { apiUrl, REQUESTS } from '../session/address.ts';
import { Form, TextField } from '../ui/form.tsx';
import { words } from '../words/language.ts';

export const operatorToken = stored('operator', 'sessionStorage');

/** Whatever else was pasted with it, such as quotes or "Bearer", is left behind. */
const TOKEN = /eyJ[\w-]+\.[\w-]+\.[\w-]+/;

export async function operatorClient(token: string): Promise<TapisClient> {
  return new TapisClient(await apiUrl(), token, REQUESTS);
}

async function openDesk(pasted: string): Promise<void> {
  const refusal = new TapisError('not-operator', 'That is not an admin or backend token.');
  // A terminal wraps a token over several lines.
  const token = TOKEN.exec(pasted.replaceAll(/\s/g, ''))?.[0];
  if (!token) throw refusal;
  try {
    await (await operatorClient(token)).admin.playersPage({ limit: 1 });
  } catch (error) {
    throw hasCode(error, 'unauthorized', 'forbidden') ? refusal : error;
  }
  operatorToken.value = token;
}

export function DeskDoor() {
  const { desk } = words();
  const task = useTask();
  return (
    <Porch tagline={desk.tagline}>
      <Form onSubmit={(data) => task.run(() => openDesk(String(data.get('token'))))}>
        <TextField name="token" label={desk.token} isCode />
        <p class="hint">
          {desk.tokenHint} <code>tapis token --role admin</code>
        </p>
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {desk.open}
        </button>
        <TaskStatus task={task} />
      </Form>
    </Porch>
  );
}
