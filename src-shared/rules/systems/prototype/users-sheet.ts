import { compact, sortBy, uniqBy } from 'es-toolkit'
import { money } from '../../../core/phrase'
import { counted } from '../../../core/words'
import { formatWork } from '../../../core/work-time'
import type { ItemSheetUses, UsersSheet } from '../../model/sheet-uses'
import { CONDITIONS, type Rules } from './rules'
import { prototypeOf, type Prototype } from './sheets'

type PrintedTable = UsersSheet['tables'][number]

function glitchTable({ glitches }: Rules, { design }: Prototype): PrintedTable {
  const plain = { from: 1, activates: true, bursts: false, condition: 'sound' as const }
  const bands = sortBy(
    uniqBy([...glitches, plain], ({ from }) => from),
    ['from'],
  )
  const burst = `Anyone within 5 feet takes piercing damage equal to its hit points, or half on a DC ${design.saveDc} Dexterity save.`
  return {
    title: 'Glitch table',
    lead: 'Each time you use it, spend a charge and roll a d20.',
    columns: ['d20', 'It', 'Afterwards', 'Burst'],
    rows: bands.map(({ from, activates, bursts, condition }, index) => {
      const to = (bands[index + 1]?.from ?? 21) - 1
      return [
        from === to ? `${from}` : `${from}–${to}`,
        activates ? 'Works' : 'Fails',
        CONDITIONS[condition],
        bursts ? burst : '',
      ]
    }),
  }
}

const upkeepTable = (rules: Rules, { design }: Prototype): PrintedTable => ({
  title: 'Keeping it going',
  columns: ['To', 'DC', 'Time', 'You need'],
  rows: [
    ['Unjam it', `${design.buildDc}`, 'On the spot', 'A Wisdom check with tinker’s tools'],
    [
      'Recharge it',
      `${design.buildDc + rules.rechargeDcChange}`,
      `${formatWork(rules.rechargeSeconds, 'hour')} a try`,
      'A recharge kit',
    ],
    ['Repair it', 'Ask the GM', 'Ask the GM', counted(rules.repairKits, 'parts kit')],
  ],
})

export const usersSheet: NonNullable<ItemSheetUses<Rules>['usersSheet']> = ({ rules }, item) => {
  const prototype = prototypeOf(item)
  if (!prototype) return null
  const { design, completed, charges, hitPoints, condition } = prototype
  const figures = compact([
    { label: 'Condition', value: CONDITIONS[condition] },
    { label: 'Hit points', value: `${hitPoints} of ${design.hitPoints}` },
    { label: 'Build DC', value: `${design.buildDc}` },
    { label: 'Save DC', value: `${design.saveDc}` },
    { label: 'Parts kit', value: money(design.partsKitCp) },
    { label: 'Recharge kit', value: money(design.rechargeKitCp) },
    design.weight && { label: 'Weight', value: design.weight },
  ])
  if (completed) return { figures, features: design.features, tracks: [], tables: [] }
  return {
    figures,
    features: design.features,
    tracks: [
      { label: 'Charges', boxes: Math.max(charges, rules.charges, rules.criticalCharges), ticked: charges },
      { label: CONDITIONS.jammed, boxes: 1, ticked: Number(condition === 'jammed') },
      { label: CONDITIONS.broken, boxes: 1, ticked: Number(condition === 'broken') },
    ],
    tables: [glitchTable(rules, prototype), upkeepTable(rules, prototype)],
  }
}
