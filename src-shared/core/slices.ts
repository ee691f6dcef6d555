/** Long work, a little at a time. It yields the share that is done. */
export type Sliced<Result> = Generator<number, Result>

export function atOneGo<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}

/** `pause` is awaited after each slice, and throws to cancel. */
export async function withPauses<Result>(work: Sliced<Result>, pause: (share: number) => unknown): Promise<Result> {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    await pause(step.value)
  }
}
