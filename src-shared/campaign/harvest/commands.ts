import { partition, uniq } from 'es-toolkit'
import { z } from 'zod'
import { checkLine, rollCheck } from '../../core/checks'
import { LIMITS } from '../../core/limits'
import { amountSchema, incomeShare } from '../../core/money'
import { line } from '../../core/phrase'
import { Refused } from '../../core/refused'
import { listed } from '../../core/words'
import { idSchema, type Id } from '../../rules/model/links'
import {
  accountSchema,
  itemSchema,
  keyOf,
  nameSchema,
  tagsSchema,
  textSchema,
  wholeNumber,
} from '../../rules/model/world'
import { checkAccount } from '../accounts/checks'
import { command } from '../ledger/command'
import { Transaction } from '../ledger/transaction'
import { today } from '../records/state'
import { diceFor } from '../work/dice'
import { nextStream } from '../work/jobs'
import { itemLabel, newPiecesText } from '../work/stacks'

const MOST_DAYS = 36_500

const partSchema = z.strictObject({
  name: nameSchema,
  quantity: wholeNumber(1, LIMITS.batch).default(1),
  /** Of one piece. */
  valueCp: amountSchema.default(0),
  tags: tagsSchema.default([]),
  /** With none, it never spoils. */
  keepsDays: wholeNumber(1, MOST_DAYS).nullish(),
  /** In place of the check's own, for a part that is harder or easier to take. */
  dc: wholeNumber(1, 100).nullish(),
})
type Part = z.infer<typeof partSchema>

/** What is left of a part whose DC the check misses. */
export const HARVEST_FAILURES = { lost: 'The part is lost', half: 'Half of it is saved' } as const

const checkSchema = z.strictObject({
  bonus: wholeNumber(-100, 100).default(0),
  dc: wholeNumber(1, 100),
  /** The player's own die. With none, the app rolls. */
  die: wholeNumber(1, 20).nullish(),
  onFailure: keyOf(HARVEST_FAILURES).default('lost'),
})
type HarvestCheck = z.infer<typeof checkSchema>

const CHECK = { label: 'Harvesting', sides: 20 }

/** Half the pieces, rounded down. A single piece is kept at half its worth. */
const halfOf = (part: Part): Part =>
  part.quantity > 1
    ? { ...part, quantity: Math.floor(part.quantity / 2) }
    : { ...part, valueCp: incomeShare(part.valueCp, 1, 2) }

const partLabel = (part: Part) => itemLabel({ ...part, traits: [] })

/** One roll is held against each part's DC. */
function afterCheck(tx: Transaction, who: Id, parts: Part[], { bonus, dc, die, onFailure }: HarvestCheck) {
  const dice = diceFor(tx.state, nextStream(tx, `${who} harvest`), 0, die ? [{ ...CHECK, die }] : [])
  const check = rollCheck(dice, { label: CHECK.label, modifiers: bonus ? [{ label: 'bonus', amount: bonus }] : [], dc })
  const [taken, missed] = partition(parts, (part) => check.total >= (part.dc ?? dc))
  const isLost = onFailure === 'lost'
  const resultOf = (part: Part) =>
    taken.includes(part) ? 'taken' : isLost ? 'lost' : part.quantity > 1 ? 'half saved' : 'damaged, to half its worth'
  return {
    taken: isLost ? taken : parts.map((part) => (missed.includes(part) ? halfOf(part) : part)),
    telling: {
      text:
        missed.length > 0 ? `${isLost ? 'Lost' : 'Damaged'} ${listed(missed.map(partLabel))}` : 'Every part was saved',
      rolls: dice.rolls,
      workings: [
        checkLine(check),
        ...parts.map((part) => line(`${partLabel(part)}, DC ${part.dc ?? dc}: ${resultOf(part)}`)),
      ],
    },
  }
}

export const harvestCommands = {
  /** What was taken from a creature or a place. Each part becomes an item, and no time passes. */
  'harvest.record': command(
    {
      source: nameSchema,
      who: idSchema,
      owner: accountSchema,
      parts: z.array(partSchema).min(1, 'Add at least one part.').max(100, 'A harvest can have 100 parts at most.'),
      check: checkSchema.nullish(),
      /** A private note for each of the parts. */
      secret: z.strictObject({ note: textSchema }).optional(),
    },
    (tx, { source, who, owner, parts, check, secret }) => {
      tx.need('characters', who, 'who')
      checkAccount(tx.state, who, 'who')
      checkAccount(tx.state, owner, 'owner')
      const tooPrecious = parts.findIndex(({ quantity, valueCp }) => quantity * valueCp > LIMITS.amountCp)
      if (tooPrecious >= 0)
        throw new Refused('That would come to more than can be kept exactly.', `parts.${tooPrecious}.valueCp`)

      const heading = { who, subject: `Harvest: ${source}` }
      const checked = check && afterCheck(tx, who, parts, check)
      const taken = checked?.taken ?? parts
      if (checked) tx.record({ kind: 'action', ...heading, ...checked.telling })
      for (const { name, quantity, valueCp, tags, keepsDays } of taken) {
        const item = itemSchema.parse({
          ...{ id: tx.newId('items'), name, quantity, valueCp: quantity * valueCp, owner, takenFrom: source },
          ...(tags.length > 0 && { tags: uniq(tags) }),
          ...(keepsDays && { spoilsOn: today(tx.state) + keepsDays }),
          ...(secret?.note && { secret }),
        })
        tx.put('items', item)
        const gained = { kind: 'itemGained' as const, who, item: item.id, name, recipient: owner, quantity }
        tx.record({ ...heading, ...gained, text: newPiecesText(gained), about: [item.id, owner] })
      }
      return heading.subject
    },
  ),
}
