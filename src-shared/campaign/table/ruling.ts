import { z } from 'zod'
import type { Roll, TableDice } from '../../core/dice'
import { line, say, type Line } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import type { Fact } from '../records/facts'
import type { CampaignState } from '../records/state'
import type { RolledAttempt } from '../work/dice'
import { chosenResult } from '../work/rulings'
import { groundsFields } from '../corrections/entry'
import { checkSettable, overruledText, withFigure } from '../corrections/figures'
import { chosenOutcome } from '../corrections/outcomes'

/** An action at the table is over at once, so the GM's ruling comes with it. */
export const tableRulingSchema = z.strictObject({
  /** The GM's own values, by the job's key. */
  figures: z.record(z.string(), z.int('Enter a value.')).default({}),
  /** The faces of the outcome that the GM chooses. */
  faces: z.array(z.int()).nullable().default(null),
  ...groundsFields,
})
type TableRuling = z.infer<typeof tableRulingSchema>

export type Action = Prepared & { activity: string }

/** An action under the GM's figures, with a line for each that differs from the rules'. It throws `Refused`. */
export function overruledAction(campaign: CampaignState, action: Action, figures: TableRuling['figures']) {
  let { job } = action
  const changes: Line[] = []
  for (const [key, value] of Object.entries(figures)) {
    const figure = checkSettable(campaign, action, action, key, value, `ruling.figures.${key}`)
    if (value !== figure.value) changes.push(line(overruledText(figure, value)))
    job = withFigure(job, key, value)
  }
  return { ...action, job, changes }
}

/** An action's end as the GM has ruled it, and the line of the ledger that keeps the reason for them. */
export function ruledAction(
  action: ReturnType<typeof overruledAction>,
  { faces, reason, shared }: TableRuling,
  own: RolledAttempt,
  diceOf: (chosen: Roll[]) => TableDice,
): RolledAttempt & { fact: Omit<Fact, 'at'> } {
  const { changes } = action
  if (!faces && changes.length === 0)
    throw new Refused('That is what the rules give. Change a figure, or choose a result.', 'ruling')
  const chosen = faces && chosenOutcome({ ...action, activity: activityById(action.activity) }, faces, 'ruling.faces')
  const { resolution, dice } = chosen
    ? chosenResult(action, { dice: chosen.dice, reason, shared: false }, own, diceOf)
    : own
  const told = resolution.tell()
  const workings = [...told.workings, ...changes, ...(shared ? [line(`Reason: ${reason}`)] : [])]
  const results = chosen ? [line(say`Result: ${chosen.text}, in place of ${own.resolution.tell().text}`)] : []
  return {
    resolution: { ...resolution, tell: () => ({ ...told, workings }) },
    dice,
    fact: { kind: 'ruling', text: `Overruled: ${reason}`, workings: [...changes, ...results], gmOnly: true },
  }
}
