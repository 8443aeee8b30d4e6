/** Later releases may add codes. */
export type ErrorCode =
  | 'invalid_json'
  | 'invalid_request'
  | 'invalid_state'
  | 'limit_exceeded'
  | 'invalid_config'
  | 'invalid_pack'
  | 'out_of_memory'
  | 'store_failed'
  | 'model_unavailable'
  | (string & {});

/** A bad request, setting or pack, a store that failed, or a model that cannot be loaded. */
export class ReplyfitError extends Error {
  override readonly name = 'ReplyfitError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** @internal */
export function toJson(value: unknown, what: string, code: ErrorCode): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new ReplyfitError(code, `${what} cannot be written as JSON: ${cause}`);
  }
}
