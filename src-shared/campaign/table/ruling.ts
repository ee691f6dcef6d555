import { z } from 'zod'
import type { TableDice, TypedDie } from '../../core/dice'
import { line, say, type Line } from '../../core/phrase'
import { Refused } from '../../core/refused'
import type { Prepared } from '../../rules/model/prepare'
import { activityById } from '../../rules/registry'
import { reasonFields } from '../corrections/entry'
import { checkFigure, overruledText, withFigure } from '../corrections/figures'
import { chosenOutcome } from '../corrections/outcomes'
import { told } from '../ledger/facts'
import type { NewFact } from '../records/facts'
import type { CampaignState } from '../records/state'
import { rolledWith } from '../work/rolled'
import { chosenResult } from '../work/rulings'

/** An action at the table is over at once, so the GM's ruling comes with it. */
export const tableRulingSchema = z.strictObject({
  /** The GM's own values, by the job's key. */
  figures: z.record(z.string(), z.int('Enter a value.')).default({}),
  /** The faces of the outcome that the GM chooses. */
  faces: z.array(z.int()).nullable().default(null),
  ...reasonFields,
})
type TableRuling = z.infer<typeof tableRulingSchema>

export type Action = Prepared & { activity: string }

/** An action under the GM's figures, with a line for each that differs from the rules'. It throws `Refused`. */
export function overruledAction(campaign: CampaignState, action: Action, figures: TableRuling['figures']) {
  let { job } = action
  const changes: Line[] = []
  for (const [key, value] of Object.entries(figures)) {
    const figure = checkFigure(campaign, action, action, key, value, `ruling.figures.${key}`)
    if (value !== figure.value) changes.push(line(overruledText(figure, value)))
    job = withFigure(job, key, value)
  }
  return { ...action, job, changes }
}

/** The dice that give an action the end that the GM has ruled, how that is told, and a private line with the reason. */
export function ruledAction(
  action: ReturnType<typeof overruledAction>,
  { faces, reason, shared }: TableRuling,
  typed: TypedDie[],
  diceOf: (faces: TypedDie[]) => TableDice,
) {
  const { changes } = action
  if (!faces && changes.length === 0)
    throw new Refused('That is what the rules give. Change a figure, or choose a result.', 'ruling')
  const own = rolledWith(action, diceOf(typed))
  const chosen = faces && chosenOutcome({ ...action, activity: activityById(action.activity) }, faces, 'ruling.faces')
  const { resolution, dice } = chosen
    ? chosenResult(action, { dice: chosen.dice, reason, shared: false }, own, diceOf)
    : own
  const telling = resolution.tell()
  const workings = [...telling.workings, ...changes, ...(shared ? [line(`Reason: ${reason}`)] : [])]
  const results = chosen ? [line(say`Result: ${chosen.text}, in place of ${own.resolution.tell().text}`)] : []
  return {
    dice: chosen ? chosen.dice : typed,
    account: told({ ...telling, workings }, dice.rolls),
    fact: {
      kind: 'ruling',
      text: `Overruled: ${reason}`,
      workings: [...changes, ...results],
      gmOnly: true,
    } satisfies NewFact<'ruling'>,
  }
}
