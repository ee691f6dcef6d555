import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  baseCp baseItem boughtBase buyBase componentsCp consumable moreAssistants otherTool rarity spell spellLevel
  codex dailyCp days done extras finish found helpers ingredients item itemId kind language made madeTogether market
  materialsCp organisation per performs priceCp quantity repair retryDays reward salePercent spellPrepared subject
  teacher tool upkeepCp workings
  recipe
`)
