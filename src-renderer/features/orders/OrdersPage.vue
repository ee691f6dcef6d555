<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { SPAN_UNITS, idleDaysText, type SpanUnit } from '@shared/campaign/time'
import { dayOf } from '@shared/core/calendar'
import { Refused } from '@shared/core/refused'
import { counted } from '@shared/core/words'
import { ordersAnything } from '@shared/campaign/orders'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import NumberInput from '@/components/inputs/NumberInput.vue'
import PageHeader from '@/components/PageHeader.vue'
import DataTable from '@/components/table/DataTable.vue'
import { notify, notifyFailure } from '@/composables/notices'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { openIdleDays } from '../absence/open'
import { openCharacterDialog } from '../characters/open'
import { useCrafterRows } from '../hall/crafter-rows'
import { useHaltFor } from '../time/halt-for'
import { seeThrough } from '../time/open'
import { runLong } from '../time/run-long'
import ChatBox from './ChatBox.vue'
import OrderRow from './OrderRow.vue'
import SetAsideList from './SetAsideList.vue'
import { useOrderSheet } from './sheet'

const campaign = useCampaign()
const sheet = useOrderSheet()
const { loaded, people, pages, readings, span, goal, setAside } = sheet
const haltFor = useHaltFor()
const crafterRows = useCrafterRows()
const doing = computed(() => new Map(crafterRows.value.map((row) => [row.id, row])))
const UNITS = fixedOptions(SPAN_UNITS)

const table = useTemplateRef('table')
const footer = useTemplateRef('footer')
const lineOf = (crafter: string) => table.value?.querySelector<HTMLElement>(`[data-order="${crafter}"]`)
const focusSpan = () => footer.value?.querySelector('input')?.select()

function move(from: string, by: number) {
  const next = readings.value[readings.value.findIndex(({ crafter }) => crafter === from) + by]
  if (next) lineOf(next.crafter)?.focus()
  else if (by > 0) focusSpan()
}

const ready = computed(() => sumBy(readings.value, ({ ready }) => ready.filter(ordersAnything).length))
const unclear = computed(() =>
  readings.value.flatMap(({ crafter, steps, ready }) => (steps.length > ready.length ? crafter : [])),
)
const isBlank = computed(() => setAside.value.length === 0 && readings.value.every(({ steps }) => steps.length === 0))

async function paste(chat: string) {
  try {
    sheet.paste(chat)
  } catch (error) {
    return notifyFailure(error, 'That was not read')
  }
  await nextTick()
  if (unclear.value[0]) lineOf(unclear.value[0])?.focus()
  else if (ready.value > 0) focusSpan()
}

const ticked = ref<string[]>([])
const tick = (id: string) =>
  (ticked.value = ticked.value.includes(id) ? ticked.value.filter((each) => each !== id) : [...ticked.value, id])
const allTicked = computed(() => ticked.value.length > 0 && ticked.value.length === readings.value.length)
const tickAll = () => (ticked.value = allTicked.value ? [] : readings.value.map(({ crafter }) => crafter))

/** What is typed in one ticked row goes into them all. */
function type(crafter: string, text: string) {
  sheet.change((ticked.value.includes(crafter) ? ticked.value : [crafter]).map((crafter) => ({ crafter, text })))
}

const busy = ref(false)
async function attempt(task: () => Promise<unknown>) {
  if (busy.value) return
  busy.value = true
  await task().catch(notifyFailure)
  busy.value = false
}

const queue = () =>
  attempt(async () => {
    const count = ready.value
    await sheet.queue()
    ticked.value = []
    notify(`Queued ${counted(count, 'order')}`)
  })

const advance = () =>
  attempt(async () => {
    if (goal.value instanceof Refused) throw goal.value
    if (unclear.value[0]) return lineOf(unclear.value[0])?.focus()
    if (campaign.state.clock.goal) return seeThrough([])
    await sheet.queue()
    ticked.value = []
    const commit = await runLong({ type: 'time.advance', to: span.value, haltFor: [...haltFor.value] })
    if (commit) void seeThrough([commit])
  })

const rows = { ...pages, rows: readings }
const columns = [
  { label: 'Ticked', slot: 'tick', unlabelled: true, headClass: 'w-10' },
  { label: 'Character', headClass: 'w-[30%] ps-0!' },
  { label: 'Order', slot: 'order' },
]
</script>

<template>
  <PageHeader title="Order sheet">
    <template #lead>
      {{ idleDaysText(campaign.state) }}.
      <button type="button" class="link" aria-label="Change what idle days do" @click="void openIdleDays()">
        Change
      </button>
    </template>
    <ActionButton v-if="!isBlank" label="Clear the sheet" color="neutral" variant="outline" @click="sheet.clear" />
  </PageHeader>

  <EmptyState
    v-if="people.length === 0"
    icon="i-lucide-clipboard-list"
    title="Nobody to give orders to"
    text="Add the party’s characters. Each gets a row here, for their downtime in their player’s own words."
  >
    <ActionButton label="Add a character" icon="i-lucide-user-plus" @click="void openCharacterDialog()" />
  </EmptyState>
  <template v-else-if="loaded">
    <ChatBox :example="campaign.nameOf(people[0]!)" @read="paste" />
    <SetAsideList :messages="setAside" @give="sheet.give" @dismiss="sheet.dismiss" />

    <div ref="table" class="card">
      <DataTable :rows :columns :row-key="({ crafter }) => crafter" label="Orders" fixed full-height>
        <template #tick-head
          ><input
            type="checkbox"
            class="block size-4 accent-primary"
            aria-label="Tick every row"
            :checked="allTicked"
            @change="tickAll"
          />
        </template>
        <template #order-head
          ><span v-if="ticked.length > 1" class="ms-2 font-normal tracking-normal normal-case">
            What you type in a ticked row goes to all {{ ticked.length }}.
          </span>
        </template>
        <template #row="{ row: reading }"
          ><OrderRow
            :reading
            :row="sheet.rowOf(reading.crafter)"
            :doing="doing.get(reading.crafter)!"
            :ticked="ticked.includes(reading.crafter)"
            @tick="tick"
            @type="type"
            @change="sheet.change"
            @move="move"
            @chat="paste"
          />
        </template>
      </DataTable>
    </div>

    <form
      ref="footer"
      class="card bottom-0 z-10 flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3 shadow-lg [@media(min-height:32rem)]:sticky"
      aria-label="Queue and advance"
      @submit.prevent="advance"
    >
      <span class="font-semibold">Downtime</span>
      <div class="w-16">
        <NumberInput
          :model-value="span.count"
          aria-label="How much time passes"
          @update:model-value="span = { ...span, count: $event ?? 0 }"
        />
      </div>
      <div class="w-28">
        <ChoiceInput
          :model-value="span.unit"
          :options="UNITS"
          aria-label="Unit"
          @update:model-value="span = { ...span, unit: $event as SpanUnit }"
        />
      </div>
      <p class="min-w-40 flex-1 text-sm" role="status">
        <span v-if="goal instanceof Refused" class="text-error">{{ goal.message }}</span>
        <span v-else-if="unclear.length > 0" class="text-warning"
          >Fix {{ counted(unclear.length, 'row') }} before time passes.</span
        >
        <span v-else-if="setAside.length > 0" class="text-warning"
          >{{ counted(setAside.length, 'message was', 'messages were') }} not taken.</span
        >
        <span v-else class="text-muted">Until {{ campaign.calendar.format(dayOf(goal.until)) }}</span>
      </p>
      <ActionButton
        v-if="ready > 0"
        :label="`Queue ${counted(ready, 'order')}`"
        color="neutral"
        variant="outline"
        @click="queue"
      />
      <UButton
        type="submit"
        :label="ready > 0 ? 'Queue and advance' : 'Advance'"
        icon="i-lucide-hourglass"
        :loading="busy"
      />
    </form>
  </template>
</template>
