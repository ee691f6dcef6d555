import { z } from 'zod'
import { fieldNames } from '../../../core/secrets'
import { signed } from '../../../core/words'
import { field, rowOptions } from '../../model/fields'
import { readSheet, type Sheet } from '../../model/system'
import type { Item } from '../../model/world'

export const REPAIR_SPECIALTIES = {
  electronic: 'Electronic',
  mechanical: 'Mechanical',
  structural: 'Structural',
} as const
export const SPECIALTIES = { artistic: 'Artistic', chemical: 'Chemical', ...REPAIR_SPECIALTIES } as const
export type Specialty = keyof typeof SPECIALTIES

export const SKILLS = {
  artistic: 'Craft (artistic)',
  chemical: 'Craft (chemical)',
  electronic: 'Craft (electronic)',
  mechanical: 'Craft (mechanical)',
  structural: 'Craft (structural)',
  disableDevice: 'Disable Device',
  technology: 'Knowledge (technology)',
} as const
export type Skill = keyof typeof SKILLS

const trained = (skill: Skill) => field.optional(field.number(SKILLS[skill], -20, 200, { blank: 'Untrained' }))

const skillsSchema = z.strictObject({
  artistic: trained('artistic'),
  chemical: trained('chemical'),
  electronic: trained('electronic'),
  mechanical: trained('mechanical'),
  structural: trained('structural'),
  disableDevice: trained('disableDevice'),
  technology: trained('technology'),
  notice: field.number('Notice', -20, 200, { default: 0 }),
  wealth: field.number('Wealth bonus', 0, 200, { default: 0, when: ({ rules }) => rules.usesWealth === true }),
  inventor: field.flag('Has the Inventor feat'),
})

export const skillSheet: Sheet<z.infer<typeof skillsSchema>> = {
  key: 'modern',
  on: 'characters',
  title: 'Modern craft',
  playersSee: fieldNames(
    'artistic chemical electronic mechanical structural disableDevice technology notice wealth inventor',
  ),
  schema: skillsSchema,
  summary: (sheet) => [
    ...(Object.keys(SKILLS) as Skill[]).flatMap((skill) =>
      sheet[skill] === null ? [] : `${SKILLS[skill]} ${signed(sheet[skill])}`,
    ),
    ...(sheet.inventor ? ['Inventor'] : []),
    ...(sheet.wealth > 0 ? [`Wealth ${signed(sheet.wealth)}`] : []),
  ],
  typical: { chemical: 10, electronic: 10, mechanical: 10, structural: 10, wealth: 8 },
  craftSkills: (character) =>
    (['mechanical', 'structural'] as const).flatMap((skill) => {
      const bonus = readSheet(skillSheet, character)[skill]
      return bonus === null ? [] : { name: SKILLS[skill], bonus }
    }),
}

const deviceSchema = z.strictObject({
  specialty: field.optional(field.oneOf('Specialty', SPECIALTIES, { blank: 'Not known' })),
  complexity: field.optional(field.pick('Complexity', rowOptions('complexities'), { blank: 'Not known' })),
  rig: field.oneOf(
    'Jury-rig',
    { none: 'None', holding: 'Holds until the encounter ends', lapsed: 'Has given out' },
    { default: 'none', rare: true },
  ),
  spoiled: field.flag('Spoiled beyond repair', { rare: true }),
  points: field.optional(field.number('Points, if it is an invention', 1, 1000, { blank: 'Not one', rare: true })),
  explosive: field.flag('It is an explosive'),
  detonator: field.oneOf(
    'Detonator',
    { none: 'None', set: 'Set', faulty: 'Set badly' },
    { default: 'none', when: ({ values }) => values.explosive === true },
  ),
  disarmDc: field.optional(
    field.number('Disarm DC', 1, 200, { blank: 'The usual', when: ({ values }) => values.explosive === true }),
  ),
  placed: z.boolean().default(false),
  /** Stops the forgeries of a batch from stacking, which would show players whose secret rolls were equal. */
  copy: z.int().default(0),
  secret: field.group('For the GM only', {
    noticeDc: field.optional(field.number('Notice DC, if it is a forgery', 1, 400, { blank: 'Genuine' })),
    flawed: field.flag('Its design is flawed'),
    bonusDamage: z.int().default(0),
  }),
})
export type Device = z.infer<typeof deviceSchema>

export const deviceSheet: Sheet<Device> = {
  key: 'modern',
  on: 'items',
  title: 'Modern craft',
  playersSee: fieldNames('specialty complexity rig spoiled points explosive detonator disarmDc placed copy'),
  schema: deviceSchema,
}

export const deviceOf = (item: Item) => readSheet(deviceSheet, item)

/** A jury-rig is over once the item is whole, whichever rules mended it. */
export const rigOf = (item: Item) => (item.broken ? deviceOf(item).rig : 'none')

export const FORGERY = 'Forgery'
