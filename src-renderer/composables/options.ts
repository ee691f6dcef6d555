import { recordOptions, type Option } from '@shared/rules/model/fields'
import { OUTSIDE } from '@shared/rules/model/world'
import { useCampaign } from '@/stores/campaign'

export const characterOptions = (): Option[] => recordOptions(Object.values(useCampaign().state.characters))

export const workshopOptions = (): Option[] => recordOptions(Object.values(useCampaign().state.workshops))

/** Characters and guilds, and the outside world under the given name. */
export const accountOptions = (outside?: string): Option[] => [
  ...characterOptions(),
  ...recordOptions(Object.values(useCampaign().state.guilds)),
  ...(outside ? [{ value: OUTSIDE, label: outside }] : []),
]

export const fixedOptions = (labels: Readonly<Record<string, string>>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }))

/** Whoever can have made an item. */
export const makerOptions = () => [
  ...characterOptions(),
  ...recordOptions(Object.values(useCampaign().state.facilities)),
]
