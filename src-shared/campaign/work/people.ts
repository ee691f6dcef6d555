import { uniq } from 'es-toolkit'
import { remembered } from '../../core/remembered'
import { linksOf } from '../../rules/model/activity'
import type { Id } from '../../rules/model/links'
import { activityById } from '../../rules/registry'
import type { Project } from '../records/project'

export const linksOfProject = remembered((project: Project) => linksOf(activityById(project.activity), project))

/** The crafter, and everyone whom the order names. */
export const peopleOf = remembered((project: Project): Id[] =>
  uniq([project.crafter, ...linksOfProject(project).flatMap(({ to, id }) => (to === 'characters' ? id : []))]),
)
