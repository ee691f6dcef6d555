/** Long work that pauses after each row, and says what share of it is done. A screen can then stay alive, and drop it. */
export type Steps<Result = void> = Generator<number, Result, void>

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}
