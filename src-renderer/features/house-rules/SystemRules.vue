<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { RuleSystem } from '@shared/rules/model/system'
import AfterPaint from '@/components/AfterPaint.vue'
import ActionButton from '@/components/ActionButton.vue'
import { useSubmit } from '@/components/form/form-state'
import { notify } from '@/composables/notices'
import { plain } from '@/composables/plain'
import { showFaultsLive } from './live-fault'
import OlderProjects from './OlderProjects.vue'
import RuleFields from './RuleFields.vue'
import { useRuleDraft } from './rule-draft'
import SampleOdds from './SampleOdds.vue'

const { system } = defineProps<{ system: RuleSystem }>()
const { values, book, checked, unsaved, discard, save } = useRuleDraft(system)
const fieldProps = computed(() => ({ schema: system.rules, path: 'rules', book, rules: values.value, bookRules: book }))
const form = useTemplateRef('form')
const older = useTemplateRef('older')

const { send, busy, fault } = useSubmit(save, async () => {
  notify('House rules saved')
  await nextTick()
  if (older.value?.childElementCount) older.value.scrollIntoView({ block: 'center' })
})
showFaultsLive(fault, () => checked.value, 'rules')

async function submit() {
  await send()
  await nextTick()
  form.value?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
}

/** A field reached by keyboard may lie behind the bar at the foot. */
function clearOfTheBar({ target }: FocusEvent) {
  if (target instanceof HTMLInputElement) target.scrollIntoView({ block: 'nearest' })
}

// Drawing the fields afresh clears any text in them that could not be read.
const drawn = ref(0)
function startOver(action: () => void) {
  action()
  drawn.value++
}
</script>

<template>
  <div ref="older" class="empty:hidden"><OlderProjects :system="system.id" /></div>
  <form ref="form" novalidate :aria-label="`House rules of ${system.name}`" @submit.prevent="submit">
    <div class="card fields gap-y-4 rounded-b-none p-4 **:scroll-mb-56" @focusin="clearOfTheBar">
      <RuleFields :key="drawn" v-model="values" v-bind="fieldProps" only="single values" />
      <AfterPaint><RuleFields :key="drawn" v-model="values" v-bind="fieldProps" only="tables" /></AfterPaint>
    </div>
    <div class="card sticky bottom-0 z-10 space-y-2 rounded-t-none border-accented bg-elevated px-4 py-2 shadow-lg">
      <AfterPaint><SampleOdds :system :rules="checked.data" /></AfterPaint>
      <div class="flex flex-row-reverse flex-wrap items-center gap-2">
        <UButton type="submit" label="Save house rules" :disabled="!unsaved" :loading="busy" />
        <ActionButton
          v-if="unsaved"
          label="Discard changes"
          color="neutral"
          variant="ghost"
          @click="startOver(discard)"
        />
        <ActionButton
          v-if="!isEqual(values, book)"
          label="Reset all to the book"
          color="neutral"
          variant="ghost"
          @click="startOver(() => (values = plain(book)))"
        />
        <p role="status" class="me-auto text-sm" :class="fault ? 'text-error' : 'text-muted'">
          {{ fault?.message ?? (unsaved ? 'Not saved yet' : '') }}
        </p>
      </div>
    </div>
  </form>
</template>
