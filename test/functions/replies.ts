import { expect } from 'vitest';
import { REASONS } from '../../domain/reasons.ts';

const sentence = (cause) => (typeof cause === 'string' ? cause : expect.stringMatching(cause));

const reasonUnder = (code) =>
  expect.toBeOneOf([code, ...Object.keys(REASONS).filter((reason) => REASONS[reason] === code)]);

export function errorReply(code, cause, named = { replyTo: expect.any(String) }) {
  return expect.objectContaining({
    type: 'error',
    ...named,
    code,
    reason: reasonUnder(code),
    message: sentence(cause),
  });
}

/** An RFC 9457 answer. */
export function problem(status, code, cause) {
  return {
    status,
    headers: expect.objectContaining({ 'content-type': 'application/problem+json' }),
    body: expect.objectContaining({
      type: 'about:blank',
      title: expect.any(String),
      status,
      code,
      reason: reasonUnder(code),
      detail: sentence(cause),
    }),
  };
}

export const typesOf = (list) => list.map(({ type }) => type);

export const messagesOf = (errors) => errors.map(({ message }) => message);
