import { linkableRows } from '../../model/fields'
import { linking } from '../../model/links'
import { nameSchema } from '../../model/world'
import { isCrew } from './staff'

const rows = linkableRows(({ crafter }) => (crafter && isCrew(crafter) ? crafter.facility.orders : []))

/** Which of its facility's orders it is. No form shows these. */
export const workLink = { work: linking({ ...rows, nameField: 'called' }, nameSchema), called: nameSchema }
