import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  averaged item itemId material materialModifier modifier rating skill skillLine
`)
