import { onScopeDispose, toValue, type MaybeRefOrGetter } from 'vue'
import { openDialog } from '@/composables/dialogs'
import { router } from '@/router'

const onScreen: MaybeRefOrGetter<string | undefined>[] = []

/** While this component is shown, Help opens its topic in place of the route's. For a dialog, or a part of a page. */
export function useGuideTopic(topic: MaybeRefOrGetter<string | undefined>): void {
  onScreen.push(topic)
  onScopeDispose(() => onScreen.splice(onScreen.lastIndexOf(topic), 1))
}

let isOpen = false

/** Opens the guide over whatever is shown, so a half-filled form stays as it is. */
export async function openGuide(
  topic = toValue(onScreen.at(-1)) ?? router.currentRoute.value.meta.guide,
): Promise<void> {
  if (isOpen) return
  isOpen = true
  await openDialog(import('./GuidePanel.vue'), { start: topic }).finally(() => (isOpen = false))
}

/** The command palette's lines for the guide's headings. */
export async function guideLines(text: string) {
  if (text.trim().length < 3) return []
  const { searchHeadings } = await import('./search')
  return searchHeadings(text).map(({ topic, name, pageTitle }) => ({
    name,
    icon: 'i-lucide-circle-help',
    suffix: name === pageTitle ? undefined : pageTitle,
    run: () => openGuide(topic),
  }))
}
