/** Input that cannot be taken. The message is for the GM; `field` is the dotted path of the input at fault. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly field = '',
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** The result, or the refusal as a value, for a preview that follows a form as it is typed. */
export function orRefused<T>(make: () => T): T | Refused {
  try {
    return make()
  } catch (error) {
    if (error instanceof Refused) return error
    throw error
  }
}

export const unlessRefused = <T>(value: T | Refused): T | null => (value instanceof Refused ? null : value)
