import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  codex complexity craft dc explosion halvingMargin ingredients item itemId kind laboratoryCp made masterwork
  masterworkPriceCp material materialPriceCp materialsCp modifiers mostHalvings per priceCp quantity repair ruined
  ruinMargin saveDc skill supplied take10 tools unitSeconds workings
  recipe
`)
