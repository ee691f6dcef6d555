<script setup lang="ts">
import { computed, ref } from 'vue'
import { dueRolls, questionOf, readRollLine, rollLineOf, type RollLine } from '@shared/campaign/time'
import FormDialog from '@/components/form/FormDialog.vue'
import { useDraft } from '@/composables/draft'
import { act } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import { useGuideTopic } from '../guide/open'
import RollRow from './RollRow.vue'
import { runLong } from './run-long'
import { useTypedRolls } from './typed-rolls'

/** `ways` is how each player gave their last roll. */
const { ways = new Map() } = defineProps<{ ways?: Map<string, RollLine['way']> }>()
const emit = defineEmits<{ close: [result?: unknown] }>()
const campaign = useCampaign()
const { recall, keep } = useTypedRolls()

const asked = dueRolls(campaign.state).map((due) => {
  const recalled = rollLineOf(recall(due))
  const way = ways.get(due.roller) === 'total' && due.request.bonus !== undefined ? 'total' : 'die'
  const line: RollLine = recalled ?? { way, rolls: '', reroll: '', oneOff: '' }
  return { due, line, recalled: recalled?.rolls }
})
const draft = useDraft(`dice ${asked.map(({ due }) => questionOf(due)).join()}`, () => asked.map(({ line }) => line))
const rows = asked.map((row, index) => ({ ...row, line: draft.values.value[index]! }))
const spending = campaign.state.clock.goal?.spending
const description = spending
  ? `${campaign.nameOf(spending.who)} is working banked days.`
  : `Time has stopped on ${campaign.calendar.format(campaign.today)}.`

const toTheEnd = ref(true)
const standIns = computed(() =>
  rows.flatMap(({ due, line: { way } }) => (way === 'roll' || way === 'take10' ? [[due.roller, way] as const] : [])),
)

function rollTheRest() {
  for (const { line } of rows) if (!line.rolls.trim() && line.way !== 'take10') line.way = 'roll'
}

/** Enter goes round the table, and sends the grid only when it is full. */
function toNextBlank(event: KeyboardEvent) {
  const lines = (event.currentTarget as HTMLElement).querySelectorAll<HTMLInputElement>('[aria-label="Rolls"]')
  const blank = [...lines].find((input) => input !== event.target && !input.value.trim())
  if (!blank || !(event.target instanceof HTMLInputElement)) return
  event.preventDefault()
  blank.focus()
}

async function submit() {
  const read = rows.map(({ due, line }, index) => ({
    due,
    line,
    dice: readRollLine(line, due.request, `rolls.${index}`),
  }))
  for (const { due, line } of rows) ways.set(due.roller, line.way)
  const commit = await runLong({
    type: 'rolls.enter',
    rolls: read.map(({ due, dice }) => ({ project: due.project.id, question: questionOf(due), dice })),
    standIns: toTheEnd.value ? Object.fromEntries(standIns.value) : {},
  })
  keep(
    read.map(({ due, line, dice }) => ({
      due,
      dice: line.way === 'total' ? dice.map((die) => ({ ...die, bonus: due.request.bonus })) : dice,
    })),
  )
  draft.forget()
  return commit
}

async function stay() {
  await act({ type: 'time.stay' })
  emit('close')
}

useGuideTopic('guide/passing-time#players-own-dice')
</script>

<template>
  <FormDialog
    title="Rolls needed"
    :description
    action="Continue"
    dismiss="Later"
    size="large"
    closes-freely
    :submit
    @close="emit('close', $event)"
  >
    <p v-if="rows.length === 0" class="col-span-full text-muted">No roll is due any longer.</p>
    <template v-else>
      <div
        class="col-span-full grid grid-cols-[minmax(0,6fr)_7.5rem_minmax(0,4fr)_4.5rem_4.5rem] gap-x-3 gap-y-2"
        @keydown.enter="toNextBlank"
      >
        <span
          v-for="heading in ['Who', 'Entered as', 'Rolls', 'Reroll', 'One-off']"
          :key="heading"
          class="caption"
          aria-hidden="true"
          >{{ heading }}</span
        >
        <RollRow
          v-for="(row, index) in rows"
          :key="index"
          v-model="row.line"
          :due="row.due"
          :first="index === 0"
          :path="`rolls.${index}`"
          :recalled="row.recalled === row.line.rolls"
        />
      </div>
      <p class="col-span-full text-sm text-muted">
        Type several rolls in one line, such as 14 7 19, and the checks to come use them in turn. The reroll and the
        one-off modifier go with the first.
      </p>
      <UCheckbox
        v-if="standIns.length > 0"
        v-model="toTheEnd"
        label="Keep rolling or taking 10 for them until this advance ends"
        class="col-span-full"
      />
    </template>
    <template #footer>
      <UButton label="Stop advancing here" color="neutral" variant="ghost" class="me-auto" @click="stay" />
      <UButton
        v-if="rows.length > 0"
        label="Roll for the rest"
        icon="i-lucide-dices"
        color="neutral"
        variant="outline"
        @click="rollTheRest"
      />
    </template>
  </FormDialog>
</template>
