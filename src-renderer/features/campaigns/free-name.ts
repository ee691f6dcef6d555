import { LIMITS } from '@shared/core/limits'

/** The name itself if no campaign has it. Otherwise `Name (copy)`, then `Name (copy 2)`, and so on. */
export function freeName(name: string, taken: readonly string[], suffix: string): string {
  let free = name
  for (let count = 1; taken.includes(free); count++) {
    const ending = count === 1 ? ` (${suffix})` : ` (${suffix} ${count})`
    free = name.slice(0, LIMITS.nameLength - ending.length) + ending
  }
  return free
}
