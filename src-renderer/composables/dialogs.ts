import { useOverlay } from '@nuxt/ui/composables'
import { shallowReactive, type Component } from 'vue'
import { showBusy } from './busy'

type PropsOf<C> = C extends new () => { $props: infer Props } ? Partial<Props> : Record<string, unknown>

/** Opens a dialog in this very frame, and resolves with what it closes with: undefined if the GM backed out. */
export const showDialog = <Result = unknown, C extends Component = Component>(dialog: C, props?: PropsOf<C>) =>
  useOverlay()
    .create(dialog as Component, { destroyOnClose: true })
    .open(props as never) as Promise<Result | undefined>

/** The same behind the busy bar, for a dialog that may have to be loaded first. */
export async function openDialog<Result = unknown, C extends Component = Component>(
  dialog: C | Promise<{ default: C }>,
  props?: PropsOf<C>,
): Promise<Result | undefined> {
  const drawn = await showBusy()
  const loaded = await Promise.resolve(dialog).finally(drawn)
  return showDialog<Result, C>('default' in loaded ? (loaded.default as C) : loaded, props)
}

export const closeDialogs = () => useOverlay().closeAll()

export const anyDialogOpen = () => useOverlay().overlays.some(({ isOpen }) => isOpen)

/** The open dialogs that hold typed work. */
export const unsavedDialogs = shallowReactive(new Set<string>())

export const mayDiscard = () =>
  confirmed({
    title: 'Discard what you entered?',
    text: 'It has not been saved.',
    action: 'Discard',
    dismiss: 'Keep editing',
  })

/** Closes every dialog, asking first if that would drop typed work. False if the GM keeps them. */
export async function leaveDialogs(): Promise<boolean> {
  if (unsavedDialogs.size > 0 && !(await mayDiscard())) return false
  closeDialogs()
  return true
}

/** For what undo cannot take back. */
export const confirmed = async (props: { title: string; text: string; action: string; dismiss?: string }) =>
  (await openDialog(import('@/components/ConfirmDialog.vue'), props)) === true
