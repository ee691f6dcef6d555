import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  baseCp baseItem boughtBase buyBase otherTool codex componentsCp consumable dailyCp days done extras finish found helpers ingredients item itemId
  kind made madeTogether market materialsCp moreAssistants per priceCp quantity rarity repair retryDays reward
  salePercent spell spellLevel spellPrepared tool upkeepCp workings
  recipe
`)
