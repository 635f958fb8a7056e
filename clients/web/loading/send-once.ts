import { newId } from '../../sdk/retry.ts';

/** The last request that got no answer. The room may have taken it, so the same one goes again under the same key. */
let unanswered: { readonly text: string; readonly idempotencyKey: string } | undefined;

export async function sendOnce<Answer>(
  request: object,
  send: (key: { readonly idempotencyKey: string }) => Promise<Answer>,
): Promise<Answer> {
  const text = JSON.stringify(request);
  if (unanswered?.text !== text) unanswered = { text, idempotencyKey: newId() };
  const answer = await send(unanswered);
  unanswered = undefined;
  return answer;
}
