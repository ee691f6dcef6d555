import { useLocalStorage } from '@vueuse/core'
import type { DueRoll, KeptDie } from '@shared/campaign/time'
import { useCampaign } from '@/stores/campaign'

const MOST_KEPT = 2000

/**
 * The latest dice typed on this machine, each under its place in its project's run of dice. Undo takes a project back
 * to an earlier place, and the dice from there on are offered again. They are kept outside the ledger for that reason.
 */
export function useTypedRolls() {
  const campaign = useCampaign().ledger!.id
  const kept = useLocalStorage<Record<string, KeptDie>>('typedRolls', {}, { flush: 'sync' })
  const keyOf = ({ run, place }: DueRoll, ahead: number) => `${campaign} ${run} ${place + ahead}`

  return {
    recall(due: DueRoll): KeptDie[] {
      const dice: KeptDie[] = []
      for (let die; (die = kept.value[keyOf(due, dice.length)]);) dice.push(die)
      return dice
    },
    keep(rows: { due: DueRoll; dice: KeptDie[] }[]) {
      const added = rows.flatMap(({ due, dice }) => dice.map((die, ahead) => [keyOf(due, ahead), die] as const))
      kept.value = Object.fromEntries([...Object.entries(kept.value), ...added].slice(-MOST_KEPT))
    },
  }
}
