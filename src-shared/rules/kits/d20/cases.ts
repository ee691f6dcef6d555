import { z } from 'zod'
import { caseCharacter } from '../../model/case-adapter'
import { crafterSheet, TOOLS, type Tools } from './sheets'

export const givenCrafter = {
  bonus: z.int(),
  tools: z.enum(Object.keys(TOOLS) as Tools[]).default('artisan'),
  take10: z.boolean().default(false),
}

export const caseCrafter = (
  { bonus, tools = 'artisan', reflex = 0 }: { bonus: number; tools?: Tools; reflex?: number },
  id = 'c1',
) => caseCharacter({ id, data: { [crafterSheet.key]: { skills: [{ name: 'Craft', bonus, tools }], reflex } } })
