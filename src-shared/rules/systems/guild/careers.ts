import type { Calendar, Day } from '../../../core/calendar'
import type { Cp } from '../../../core/money'
import { line, money, named, say } from '../../../core/phrase'
import { counted } from '../../../core/words'
import type { Effect } from '../../model/effects'
import { readSheet, type Happening, type Reaction, type Timer } from '../../model/system'
import type { Id } from '../../model/world'
import { rowKey } from '../../model/fields'
import { craftNamed, craftOf, editCraft, patronOf, rollUnder, underLine } from './crafter'
import type { Rules } from './rules'
import { rulings } from './rulings'
import { itemSheet } from './sheets'

type Craft = NonNullable<ReturnType<typeof craftNamed>>

/** Adds a profit or a loss to a craft. A loss can take back `mostLost` points of skill at most, and never goes below zero. */
function countProfit({ careers: { profitPerPointCp } }: Rules, who: Id, craft: Craft, cp: Cp, mostLost = 0) {
  const totalCp = Math.max(0, mostLost * profitPerPointCp + craft.profitCp + cp)
  const points = Math.floor(totalCp / profitPerPointCp) - mostLost
  const leftCp = totalCp % profitPerPointCp
  const change = say`${named(who)} ${points > 0 ? 'gains' : 'loses'} ${counted(Math.abs(points), 'point')} of skill in ${craft.name}`
  return {
    text: say`${money(leftCp)} of the ${money(profitPerPointCp)} for the next point of skill`,
    effects: [
      editCraft(who, rowKey(craft), 'profitCp', 'set', leftCp),
      ...(points === 0 ? [] : [editCraft(who, rowKey(craft), 'points', 'add', points, change)]),
    ],
  }
}

/** Counts an item's first sale toward its maker's skill, and points out a sale that breaks exclusive terms. */
export const itemSold: Reaction<'itemSold', Rules> = ({ rules, world }, { sold, priceCp }) => {
  const { profitsCraft } = readSheet(itemSheet, sold)
  const maker = world.characters[sold.maker ?? '']
  if (!maker || !profitsCraft) return []
  const who = maker.id
  const happenings: Happening[] = []
  const patron = patronOf(world, maker)
  if (patron && ![sold.owner, world.items[sold.id]?.owner].includes(patron.id)) {
    const text = say`This sale breaks the terms of ${named(patron.id)}, which has the sole right to their wares`
    happenings.push({ who, text, workings: [], effects: [] })
  }
  const craft = craftOf(maker, profitsCraft)
  if (maker.kind !== 'player' || !craft) return happenings

  const profitCp = priceCp - sold.costCp
  const progress = countProfit(rules, who, craft, profitCp)
  const path = ['data', itemSheet.key, 'profitsCraft']
  const effects: Effect[] = [
    { kind: 'edit', collection: 'items', id: sold.id, path, action: 'set', value: null },
    ...progress.effects,
  ]
  const text = say`A ${profitCp < 0 ? 'loss' : 'profit'} of ${money(Math.abs(profitCp))} in ${craft.name}`
  const sum = line(say`${money(priceCp)} less ${money(sold.costCp)} of materials`, rulings.profitOnSale)
  return [...happenings, { who, text, workings: [sum, line(progress.text)], effects }]
}

/** Counts the difference in a sale's price, and takes back the points of skill that the wrong price gave. */
export const saleCorrected: Reaction<'saleCorrected', Rules> = ({ rules, world }, { sold, wasCp, cp }) => {
  const { profitsCraft } = readSheet(itemSheet, sold)
  const maker = world.characters[sold.maker ?? '']
  const craft = maker?.kind === 'player' && profitsCraft && craftOf(maker, profitsCraft)
  if (!craft) return []
  const mostGiven = Math.ceil(Math.max(0, wasCp - sold.costCp) / rules.careers.profitPerPointCp)
  const { text, effects } = countProfit(rules, maker.id, craft, cp - wasCp, Math.min(craft.points, mostGiven))
  return [{ who: maker.id, text: say`${named(maker.id)} now has ${text}`, workings: [], effects }]
}

/** The first day later than `after` on which NPCs roll for skill. */
export function nextNpcRoll({ careers }: Rules, calendar: Calendar, after: Day): Day {
  const passed = Math.floor((calendar.dateOf(after).year - calendar.dateOf(0).year) / careers.npcYears)
  const due = calendar.addYears(0, passed * careers.npcYears)
  return due > after ? due : calendar.addYears(0, (passed + 1) * careers.npcYears)
}

export const npcRolls: Timer<Rules> = {
  id: 'guild.npcRolls',
  next: ({ rules }, calendar, after) => nextNpcRoll(rules, calendar, after),
  fire: ({ rules, world }, _calendar, _day, diceOf) =>
    Object.values(world.characters)
      .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
      .flatMap((npc): Happening[] => {
        const craft = npc.kind === 'npc' && !npc.archived && craftNamed(npc, null)
        if (!craft) return []
        const check = rollUnder(diceOf(npc.id), 'Intelligence', npc.abilities.int, rules.naturals)
        const gained = say`${named(npc.id)} gains 1 point of skill in ${craft.name}`
        const years = counted(rules.careers.npcYears, 'year')
        return [
          {
            who: npc.id,
            text: `${years} of ${craft.name} ${check.success ? 'taught them something' : 'taught them nothing new'}`,
            workings: [
              underLine(check, check.success ? 'a point of skill' : 'no gain'),
              line(`Against Intelligence, once in ${years}`, rulings.npcYears),
            ],
            effects: check.success ? [editCraft(npc.id, rowKey(craft), 'points', 'add', 1, gained)] : [],
          },
        ]
      }),
}

export const workProspects = ({ careers }: Rules, score: number): string | null =>
  score >= careers.sureWorkScore
    ? 'Always finds work'
    : score >= careers.usualWorkScore
      ? 'Nearly always finds work'
      : null
