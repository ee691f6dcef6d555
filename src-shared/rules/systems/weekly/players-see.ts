import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  aid category codex craft daily dayOfWork days dc finish goalCp haste hasteDc helpers ingredients item itemId kind
  made masterwork masterworkDc masterworkGoalCp masterworkMaterialsCp masterworkPriceCp materialsCp modifiers
  onMasterwork per points priceCp progressCp quantity rateCp reward ruined ruinMargin seconds sevenths skill supplied
  take10 tools weeks workings
  recipe
`)
