import { inject, provide, reactive, ref, shallowRef, type InjectionKey, type Ref } from 'vue'
import { Refused } from '@shared/core/refused'
import { InTheWay } from '@shared/campaign/links'
import { messageOf, showObstacles } from '@/composables/notices'

export interface Fault {
  field: string
  message: string
}

interface FormState {
  fault: Readonly<Ref<Fault | null>>
  /** The paths of the fields on screen, each with what is wrong with its typed text, if anything. */
  fields: Map<symbol, { name: string; unreadable: string | null }>
  /** Whether the GM has typed or chosen anything. */
  touched: Ref<boolean>
}

const FORM: InjectionKey<FormState> = Symbol('form')
export const UNREADABLE: InjectionKey<(message: string | null) => void> = Symbol('unreadable')

export const useFormState = () => inject(FORM, null)

/** For a control that sends no `input` event. Call the result when the GM changes it. */
export function useTouch() {
  const form = useFormState()
  return () => void (form && (form.touched.value = true))
}

const faultOf = (error: unknown): Fault => ({
  field: error instanceof Refused ? error.field : '',
  message: messageOf(error),
})

export const isAt = (fault: Fault, name: string) =>
  name !== '' && (fault.field === name || fault.field.startsWith(`${name}.`))

/** Sends a form once at a time, and hands a refusal to the field that it names. */
export function useSubmit(submit: () => Promise<unknown>, onDone: (result: unknown) => void) {
  const fault = shallowRef<Fault | null>(null)
  const busy = ref(false)
  const fields: FormState['fields'] = reactive(new Map())
  const touched = ref(false)
  provide(FORM, { fault, fields, touched })

  async function send() {
    if (busy.value) return
    const unreadable = [...fields.values()].find((field) => field.unreadable)
    fault.value = unreadable ? { field: unreadable.name, message: unreadable.unreadable! } : null
    if (unreadable) return
    busy.value = true
    try {
      onDone(await submit())
    } catch (error) {
      fault.value = faultOf(error)
      if (error instanceof InTheWay) void showObstacles(error)
    } finally {
      busy.value = false
    }
  }

  /** A refusal that no field on screen shows. */
  const general = () => {
    const found = fault.value
    return found && ![...fields.values()].some(({ name }) => isAt(found, name)) ? found.message : null
  }

  return { send, busy, general, fault, touched }
}
