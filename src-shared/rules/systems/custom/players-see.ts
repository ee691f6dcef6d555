import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  bonus called codex dailyCp definition done failures goal goldCp helpers ingredients item kind made modifiers mostFailures
  option paid per priceCp quantity seconds subject target upFrontCp values
  recipe deal itemId language learns limitCp pieces stakeCp things tool trait
`)
