import { expose } from 'comlink'
import { oddsOf } from '@shared/odds'
import type { Prepared } from '@shared/rules/model/prepare'
import { activityById } from '@shared/rules/registry'

const solve = (activity: string, prepared: Prepared) => oddsOf({ activity: activityById(activity), ...prepared })
export type Solve = typeof solve

expose(solve)
