import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  codex criticalCp criticalMargin days dc degree extra extraDays failedCp formula ingredients item itemId itemLevel
  kind level lost made materialsCp modifiers passed per perCheck priceCp quantity rank rarity repair restCp skill suppliedCp successCp
  taskLevel toConfirm tradition worked workings
  recipe savedCp
`)
