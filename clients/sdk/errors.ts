import type { Details, ErrorCode } from '../../domain/refusal.ts';

/**
 * The room's codes, those that a later room adds, and the client's own. After `unreachable` or
 * `closed` nobody knows whether the command took effect.
 */
export type TapisErrorCode =
  ErrorCode | 'unreachable' | 'closed' | 'bad-response' | 'unfair-hand' | 'unchecked-hand' | (string & {});

export class TapisError extends Error {
  override readonly name = 'TapisError';
  readonly code: TapisErrorCode;

  /** The cause, where the code has several. Otherwise it is the code. */
  readonly reason: string;
  /** The figures and names in the message, for wording it in another language. */
  readonly details: Details;

  constructor(
    code: TapisErrorCode,
    message: string,
    options?: ErrorOptions & { readonly reason?: string; readonly details?: Details },
  ) {
    super(message, options);
    this.code = code;
    this.reason = options?.reason ?? code;
    this.details = options?.details ?? {};
  }
}

/** It narrows to the codes, or else a `TapisError` with another code would be typed `never`. */
export function hasCode<Code extends TapisErrorCode>(
  error: unknown,
  ...codes: readonly Code[]
): error is TapisError & { readonly code: Code } {
  return error instanceof TapisError && codes.some((code) => code === error.code);
}

/** Whether the same request, under the same id, may yet succeed. */
export function isTransient(error: unknown): boolean {
  return hasCode(error, 'unreachable', 'unavailable', 'internal-error');
}

export function closedError(): TapisError {
  return new TapisError('closed', 'The client was closed.');
}
