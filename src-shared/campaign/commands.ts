import { moneyCommands } from './accounts/money-commands'
import { splitCommands } from './accounts/split'
import { stockCommands } from './accounts/stock-commands'
import { archiveCommands } from './archiving/commands'
import { loanCommands } from './business/loan-commands'
import { recurringCommands } from './business/recurring-commands'
import { catalogCommands } from './catalog/commands'
import { characterCommands } from './characters/commands'
import { codexCommands } from './codices/commands'
import { enquiryCommands } from './commissions/answers'
import { commissionCommands } from './commissions/commands'
import { correctCommands } from './corrections/correct-commands'
import { projectEditCommands } from './corrections/edit-project'
import { overruleCommands } from './corrections/overrule-commands'
import { refreshCommands } from './corrections/refresh'
import { standingCommands } from './downtime/standing'
import { usualDowntimeCommands } from './downtime/usual-downtime'
import { facilityCommands } from './facilities/commands'
import { guildCommands } from './guilds/commands'
import { payCommands } from './guilds/pay'
import { trainingCommands } from './guilds/training'
import { harvestCommands } from './harvest/commands'
import { importCommands } from './imports/commands'
import { itemCommands } from './items/commands'
import { orderCommands } from './orders/commands'
import { projectCommands } from './projects/commands'
import { draftCommands } from './projects/drafts'
import { sessionCommands } from './sessions/sessions'
import { calendarCommands } from './settings/calendar'
import { coinCommands } from './settings/coins'
import { settingsCommands } from './settings/commands'
import { crestCommands } from './settings/crest-commands'
import { complicationCommands } from './story/commands'
import { tableActionCommands } from './table/action'
import { encounterCommands } from './table/encounter'
import { absenceCommands } from './time/absence'
import { bankCommands } from './time/banked-days'
import { timeCommands } from './time/commands'
import { idleCommands } from './time/idle-commands'
import { tradeCommands } from './trade/commands'
import { workshopCommands } from './workshops/commands'
import { leaseCommands } from './workshops/leases'

/** All that a GM can do to a campaign. */
export const COMMANDS = {
  ...settingsCommands,
  ...calendarCommands,
  ...coinCommands,
  ...crestCommands,
  ...catalogCommands,
  ...moneyCommands,
  ...stockCommands,
  ...splitCommands,
  ...characterCommands,
  ...standingCommands,
  ...usualDowntimeCommands,
  ...guildCommands,
  ...payCommands,
  ...trainingCommands,
  ...workshopCommands,
  ...leaseCommands,
  ...facilityCommands,
  ...codexCommands,
  ...archiveCommands,
  ...itemCommands,
  ...harvestCommands,
  ...projectCommands,
  ...projectEditCommands,
  ...draftCommands,
  ...orderCommands,
  ...refreshCommands,
  ...loanCommands,
  ...recurringCommands,
  ...commissionCommands,
  ...enquiryCommands,
  ...tradeCommands,
  ...timeCommands,
  ...absenceCommands,
  ...bankCommands,
  ...idleCommands,
  ...sessionCommands,
  ...overruleCommands,
  ...correctCommands,
  ...tableActionCommands,
  ...encounterCommands,
  ...complicationCommands,
  ...importCommands,
}
