import { recordOptions } from '@shared/rules/model/fields'
import { accountOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'

export const STRANGER = 'Someone else (not tracked)'

export const firstGuild = () => recordOptions(Object.values(useCampaign().state.guilds))[0]?.value

/** Whose business it most likely is. */
export const usualAccount = () => firstGuild() ?? accountOptions()[0]?.value ?? ''

export const QUIET = { color: 'neutral', variant: 'outline' } as const
export const IN_ROW = { ...QUIET, size: 'sm' } as const
