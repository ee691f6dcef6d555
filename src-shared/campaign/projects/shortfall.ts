import type { Project } from '../records/project'
import type { CampaignState } from '../records/state'
import { hindranceOf } from '../work/waits'

/** The coin whose lack holds a project up, if that is what does. */
export const shortfallOf = (state: CampaignState, project: Project) => hindranceOf(state, project)?.shortfall
