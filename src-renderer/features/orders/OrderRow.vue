<script setup lang="ts">
import { isEqual, pick, pickBy } from 'es-toolkit'
import { computed, useId, useTemplateRef } from 'vue'
import { rewritten, type RowReading, type SheetRow, type Step } from '@shared/campaign/orders'
import type { Status } from '@shared/campaign/projects'
import type { OrderTerms, Plan } from '@shared/campaign/records'
import { absenceText, bankedDaysOf } from '@shared/campaign/time'
import { counted, listed } from '@shared/core/words'
import RecordLink from '@/components/RecordLink.vue'
import { openDialog } from '@/composables/dialogs'
import { useCampaign } from '@/stores/campaign'
import { openIdleDays } from '../absence/open'
import type { CrafterRow } from '../hall/crafter-rows'
import BalanceText from '../money/BalanceText.vue'
import { openProjectDialog } from '../projects/open'
import OrderStep from './OrderStep.vue'

const { reading, row, doing } = defineProps<{
  reading: RowReading
  row: SheetRow
  doing: CrafterRow
  ticked: boolean
}>()
const emit = defineEmits<{
  tick: [crafter: string]
  type: [crafter: string, text: string]
  change: [rows: SheetRow[]]
  move: [from: string, by: number]
  chat: [text: string]
}>()
const campaign = useCampaign()
const stepsId = useId()
const line = useTemplateRef('line')
const name = computed(() => campaign.nameOf(row.crafter))
const banked = computed(() => bankedDaysOf(campaign.state, row.crafter))
const change = (changes: Partial<SheetRow>) => emit('change', [{ ...row, ...changes }])

const isOwnAccount = computed(() =>
  [reading.terms.recipient, ...reading.terms.payers.map(({ account }) => account)].every((id) => id === row.crafter),
)
const termsText = computed(() => {
  const payers = listed(reading.terms.payers.map(({ account }) => campaign.nameOf(account)))
  const recipient = campaign.nameOf(reading.terms.recipient)
  if (!campaign.usesCoin) return `For ${recipient}`
  return isOwnAccount.value ? 'Own purse, own use' : `Paid by ${payers}, for ${recipient}`
})

async function chooseTerms() {
  const terms = await openDialog<OrderTerms>(import('./TermsDialog.vue'), { name: name.value, terms: reading.terms })
  if (terms) change({ terms })
}

function reword(step: Step, words: string) {
  emit('type', row.crafter, rewritten(reading.steps, step, words))
  line.value?.focus()
}

/** A change of who pays or receives, made in the full form, is remembered as one made in the row is. */
async function openDetails(step?: Step) {
  const given = step?.work?.plan ?? step?.draft ?? { crafter: row.crafter, ...reading.terms }
  const kept = (await openProjectDialog({ plan: given, forSheet: true })) as { plan: Plan; title: string } | undefined
  if (!kept) return
  const words = step?.words ?? kept.title.replace(/[,;]| (and|then)\b/g, '')
  const changed = pickBy(pick(kept.plan, ['payers', 'recipient']), (value, key) => !isEqual(value, given[key]))
  change({
    text: step ? rewritten(reading.steps, step, words) : words,
    details: [...(row.details ?? []).filter((each) => each.words !== words), { words, plan: kept.plan }],
    terms: { ...reading.terms, ...changed },
  })
}

/** Several lines, pasted into any row, are a chat. */
function onPaste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData('text') ?? ''
  if (!/\S\s*\n\s*\S/.test(text)) return
  event.preventDefault()
  emit('chat', /^[^\n]*[:>]/.test(text) ? text : `${name.value}:\n${text}`)
}

const NOT_AT_WORK: Partial<Record<Status, string>> = {
  waiting: 'Held up on',
  asking: 'Stopped on',
  paused: 'Paused on',
}
</script>

<template>
  <tr :class="{ 'bg-elevated/50': ticked }">
    <td>
      <input
        type="checkbox"
        class="mt-2 block size-4 accent-primary"
        :aria-label="`Tick ${name}`"
        :checked="ticked"
        @change="emit('tick', row.crafter)"
      />
    </td>
    <td class="!ps-0">
      <RecordLink :id="row.crafter" class="font-serif text-lg leading-tight font-semibold" />
      <div class="text-muted">
        <BalanceText v-if="campaign.usesCoin" :account="row.crafter" />
        <template v-if="reading.freeDays !== null"
          >{{ campaign.usesCoin ? ' · ' : '' }}{{ counted(reading.freeDays, 'free day') }}</template
        >
        <template v-if="banked > 0"> · {{ banked }} banked</template>
      </div>
      <div v-if="doing.absence" class="text-xs text-muted">
        {{ campaign.words(absenceText(doing.absence, campaign.today)) }}
      </div>
      <div v-if="doing.current" class="text-xs text-muted">
        {{ NOT_AT_WORK[doing.current.status] ?? 'At work on' }}
        <RecordLink :id="doing.current.project.id" class="underline" />{{
          doing.rest.length > 0 ? `, and ${doing.rest.length} more` : ''
        }}
      </div>
      <div class="flex flex-wrap gap-x-3 text-xs text-muted">
        <button
          type="button"
          class="link text-start text-muted"
          :aria-label="`${termsText}: change it for ${name}`"
          @click="chooseTerms"
        >
          {{ termsText }}
        </button>
        <button
          v-if="reading.daysLeft && reading.ready.length > 0"
          type="button"
          class="link text-muted"
          title="Choose what idle days do"
          @click="void openIdleDays(row.crafter)"
        >
          {{ counted(reading.daysLeft, 'day') }} left over
        </button>
      </div>
    </td>
    <td>
      <div class="flex items-center gap-3">
        <input
          ref="line"
          :value="row.text"
          :data-order="row.crafter"
          :aria-label="`Order for ${name}`"
          :aria-describedby="stepsId"
          :aria-invalid="reading.steps.length > reading.ready.length"
          autocomplete="off"
          spellcheck="false"
          class="min-w-0 flex-1 scroll-mb-40 rounded-md bg-default px-2.5 py-1.5 ring ring-accented ring-inset focus:ring-2 focus:ring-primary focus:outline-none aria-invalid:not-focus:ring-warning"
          @input="emit('type', row.crafter, ($event.target as HTMLInputElement).value)"
          @keydown.enter.exact="emit('move', row.crafter, 1)"
          @keydown.enter.shift="emit('move', row.crafter, -1)"
          @keydown.down.prevent="emit('move', row.crafter, 1)"
          @keydown.up.prevent="emit('move', row.crafter, -1)"
          @paste="onPaste"
        />
        <button
          v-if="reading.steps.length === 0"
          type="button"
          class="link text-muted"
          :aria-label="`Details for ${name}`"
          @click="openDetails()"
        >
          Details
        </button>
      </div>
      <p v-if="row.remark" class="mt-1 ps-6 text-xs text-toned italic">{{ row.remark }}</p>
      <ol :id="stepsId" class="mt-1.5 space-y-1 empty:hidden">
        <OrderStep
          v-for="(step, place) in reading.steps"
          :key="place"
          :step
          :terms="reading.terms"
          :held="place > reading.ready.length"
          @reword="reword(step, $event)"
          @details="openDetails(step)"
        />
      </ol>
    </td>
  </tr>
</template>
