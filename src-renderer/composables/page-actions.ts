import { inject, onScopeDispose, provide, shallowReactive, type InjectionKey } from 'vue'

export interface MenuEntry {
  label: string
  icon?: string
  disabled?: boolean
  onSelect(): unknown
}

export interface PageAction {
  label: string
  /** The label, with what it acts on. */
  name: string
  icon?: string
  run(): unknown
}

/** `about` names what it acts on, where that is not the section or the page. Null if its label says so already. */
type Declared = MenuEntry & { about?: string | null }

const declared = shallowReactive(new Set<() => PageAction[]>())
const HEADING: InjectionKey<() => string> = Symbol('heading')
const SHORT_WORDS = 3

/** Gives the heading under which the actions within are found. Those with none above them, as in a dialog, are not on the page. */
export const provideHeading = (heading: () => string) => provide(HEADING, heading)

/** 'Edit' says too little by itself, and becomes 'Edit: Full plate'. */
function nameOf({ label, about }: Declared, heading: string) {
  const saysEnough = about === null || (!about && label.split(' ').length > SHORT_WORDS)
  return saysEnough || label.includes(about ?? heading) ? label : `${label.replace('…', '')}: ${about ?? heading}`
}

/** Offers actions in the command palette, for as long as the calling component is on the page. */
export function usePageActions(actions: () => Declared[]): void {
  const heading = inject(HEADING, null)
  if (!heading) return
  const list = () =>
    actions()
      .filter(({ disabled }) => !disabled)
      .map((action) => ({
        label: action.label,
        name: nameOf(action, heading()),
        icon: action.icon,
        run: action.onSelect,
      }))
  declared.add(list)
  onScopeDispose(() => declared.delete(list))
}

export const pageActions = (): PageAction[] => [...declared].flatMap((list) => list())
