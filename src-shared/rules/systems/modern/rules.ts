// Open Game Content, usable only under the Open Game License 1.0a. See NOTICE.
import { z } from 'zod'
import { HOUR, MINUTE, ROUND } from '../../../core/work-time'
import { field, rowFields } from '../../model/fields'

const ruling = (key: string, title: string, text: string) => ({ id: `modern.${key}`, title, text })

export const rulings = {
  secretNoticeDc: ruling(
    'secretNoticeDc',
    'A forgery’s Notice DC is secret',
    'The GM rolls the forger’s check. Players learn whether the forgery was made, but not how good it is.',
  ),
  wealth: ruling(
    'wealth',
    'Wealth checks',
    'The crafter rolls one before each piece. It takes no time, and a failure gives that piece up. Any drop in the Wealth bonus is left to the GM.',
  ),
  materials: ruling(
    'materials',
    'Materials without Wealth',
    'The rules put no price on materials, so they cost what the GM enters.',
  ),
  tools: ruling(
    'tools',
    'Which checks need tools',
    'Craft and Disable Device checks take the penalty for poor tools. Knowledge, Notice and Wealth checks do not.',
  ),
  construction: ruling(
    'construction',
    'A failed construction keeps its design',
    'The inventor builds again from the same design, flaw and all. A mishap ends the project, so that the GM can name it.',
  ),
}

const dc = (label: string, value: number) => field.number(label, 1, 200, { default: value })
const size = (label: string, value: number) => field.number(label, 0, 100, { default: value })
const miss = (label: string, value: number) => field.number(label, 1, 100, { default: value })
const hours = (label: string, value?: number) =>
  field.work(label, { largest: 'hour', ...(value && { default: value }) })

const row = (
  key: string,
  name: string,
  makeDc: number,
  makeHours: number,
  repairDc: number,
  repairSeconds: number,
) => ({
  key,
  name,
  makeDc,
  makeSeconds: makeHours * HOUR,
  repairDc,
  repairSeconds,
})

export const rulesSchema = z.strictObject({
  usesWealth: field.flag('The campaign uses Wealth', {
    help: 'Materials need a Wealth check instead of coin. With no other rule system, the campaign shows no coin at all.',
    ruling: rulings.wealth,
  }),
  wealthEase: size('The Wealth DC is the Craft DC less', 10),
  complexities: field.list(
    'Complexities',
    'complexity',
    {
      ...rowFields,
      makeDc: field.number('DC to make', 1, 200),
      makeSeconds: hours('Time to make'),
      repairDc: field.number('DC to repair', 1, 200),
      repairSeconds: hours('Time to repair'),
    },
    {
      default: [
        row('simple', 'Simple', 15, 1, 10, MINUTE),
        row('moderate', 'Moderate', 20, 12, 15, 10 * MINUTE),
        row('complex', 'Complex', 25, 24, 20, HOUR),
        row('advanced', 'Advanced', 30, 60, 25, 10 * HOUR),
      ],
    },
  ),
  toolPenalty: field.number('Penalty without proper tools', 0, 100, { default: 4, ruling: rulings.tools }),
  pace: field.group('Rushing and taking 20', {
    rushPenalty: size('Penalty for rushing', 5),
    rushPercent: field.number('Time when rushed, in per cent', 1, 100, { default: 50 }),
    take20Times: field.number('Taking 20 multiplies the time by', 1, 100, { default: 20 }),
  }),
  roundSeconds: hours('A round', ROUND),
  juryRigEase: size('A jury-rig lowers the repair DC by', 5),
  hotWireDc: dc('Lowest DC to hot-wire', 15),
  demolitions: field.group('Demolitions', {
    detonatorDc: dc('Usual DC to set or disarm a detonator', 10),
    setMargin: miss('Setting explodes on a miss by', 10),
    disarmMargin: miss('Disarming explodes on a miss by', 5),
    placeSeconds: hours('Time to place a charge', MINUTE),
  }),
  placements: field.list(
    'Well-placed charges',
    'step',
    { total: field.number('On a total of', 1, 200), damage: field.number('Extra damage', 0, 200) },
    {
      default: [
        { total: 15, damage: 5 },
        { total: 25, damage: 10 },
      ],
    },
  ),
  inventing: field.group(
    'Inventing',
    {
      baseDc: dc('DC, before the points', 10),
      designSeconds: hours('Design time for each point', HOUR),
      buildSeconds: hours('Construction time for each point', 4 * HOUR),
      flawMargin: miss('A design is flawed on a miss by', 10),
      mishapMargin: miss('Construction has a mishap on a miss by', 10),
    },
    { ruling: rulings.construction },
  ),
})
export type Rules = z.infer<typeof rulesSchema>
