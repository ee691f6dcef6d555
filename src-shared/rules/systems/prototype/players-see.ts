import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  ability buildCostCp buildDays buildDc buildPercent buildSeconds charges costCp criticalCharges criticalKits dc
  designDays designed designSeconds features gadget glitches hitPoints item itemId kits made modifiers name partsKitCp
  quantity rechargeKitCp retryCp retrying retrySeconds saveDc seconds supplied time traits weight who workings
  codex ingredients recipe
`)
