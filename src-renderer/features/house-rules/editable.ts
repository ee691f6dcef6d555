import { systemsOf, type CampaignState } from '@shared/campaign/records'
import { fieldsOf } from '@shared/rules/model/fields'

/** The GM's own activities are house rules too, but have a builder of their own. */
export const withHouseRules = (state: CampaignState) =>
  systemsOf(state).filter((system) => fieldsOf(system.rules).some(({ ownScreen }) => !ownScreen))
