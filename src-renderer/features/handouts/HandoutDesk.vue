<script setup lang="ts">
import { mapValues } from 'es-toolkit'
import { computed, ref } from 'vue'
import type { HandoutKind } from '@shared/handouts/model/kind'
import { packet } from '@shared/handouts/kinds/packet'
import { CAMPAIGN, letterheadFor } from '@shared/handouts/model/letterhead'
import { markdownOf } from '@shared/handouts/render/markdown'
import { PAPERS, STYLES } from '@shared/handouts/render/page'
import { recordOptions } from '@shared/rules/model/fields'
import ActionButton from '@/components/ActionButton.vue'
import FormField from '@/components/form/FormField.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageHeader from '@/components/PageHeader.vue'
import { openDialog } from '@/composables/dialogs'
import { fixedOptions } from '@/composables/options'
import { host } from '@/host'
import { useCampaign } from '@/stores/campaign'
import { useDesk } from './desk'
import HandoutPreview from './HandoutPreview.vue'
import { paper, style, look as usualLook } from './look'
import { openCrestDialog, openMessages } from './open'
import { offerPrinting } from './printing'
import { printHandout, savePacketForEach, savePdf } from './saving'
import SettleButton from './SettleButton.vue'
import SpanFields from './SpanFields.vue'

const { kind, query } = defineProps<{ kind: HandoutKind; query: Record<string, unknown> }>()
const campaign = useCampaign()
const { subjects, subject, span, switched, parts, gmCopy, shown, busy, fault, settled } = useDesk(kind, query)

const house = ref<string | null>(null)
const guilds = computed(() => recordOptions(Object.values(campaign.state.guilds)))
const look = computed(() => ({ ...usualLook.value, house: house.value }))
const papers = fixedOptions(mapValues(PAPERS, ({ name }) => name))
const disabled = computed(() => !shown.value && !busy.value)

async function save() {
  const made = await settled()
  if (made) await savePdf(made, look.value)
}

async function print() {
  const made = await settled()
  if (made) await printHandout(made, look.value)
}
offerPrinting(print, () => !disabled.value)

async function copy() {
  const made = await settled()
  if (made) void openDialog(import('./MarkdownDialog.vue'), { pieces: markdownOf(made) })
}

const saveEach = () => savePacketForEach(span.value!, gmCopy.value, look.value)
const changeCrest = () =>
  void openCrestDialog(letterheadFor(campaign.state, shown.value?.handouts[0]?.about, house.value).guild)
const QUIET = { color: 'neutral', variant: 'outline' } as const
</script>

<template>
  <PageHeader :title="kind.name" :lead="kind.summary">
    <ActionButton label="All handouts" icon="i-lucide-arrow-left" color="neutral" variant="ghost" to="/handouts" />
    <ActionButton
      v-if="!kind.paperOnly"
      label="Copy for Discord"
      icon="i-lucide-copy"
      v-bind="QUIET"
      :disabled
      @click="copy"
    />
    <ActionButton
      v-if="kind === packet"
      label="Copy messages"
      icon="i-lucide-copy"
      v-bind="QUIET"
      :disabled
      @click="span && openMessages(span)"
    />
    <ActionButton
      v-if="kind === packet && host.can.savePdf"
      label="Save a PDF for each player"
      icon="i-lucide-files"
      v-bind="QUIET"
      :disabled
      loading-auto
      @click="saveEach"
    />
    <ActionButton label="Print" icon="i-lucide-printer" v-bind="QUIET" :disabled @click="print" />
    <ActionButton label="Save PDF" icon="i-lucide-file-down" :disabled loading-auto @click="save" />
  </PageHeader>
  <div class="grid items-start gap-6 md:grid-cols-[13.5rem_minmax(0,1fr)]">
    <div class="space-y-3">
      <FormField v-if="kind.subject && subject" :label="kind.subject.label"
        ><ChoiceInput v-model="subject" :options="subjects"
      /></FormField>
      <SpanFields v-if="kind.takesSpan" v-model="span" :query />
      <UCheckboxGroup
        v-if="kind.parts"
        v-model="parts"
        legend="Parts"
        :items="kind.parts.map(({ id, label }) => ({ value: id, label }))"
      />
      <USwitch
        v-if="kind.switch && !(kind.switch.gmOnly && campaign.playersWatching)"
        v-model="switched"
        :label="kind.switch.label"
      />
      <USwitch
        v-if="!campaign.playersWatching"
        v-model="gmCopy"
        label="GM’s copy"
        description="Shows your secrets, and says so on each page."
      />
      <SettleButton v-if="kind.purses && subject" :accounts="kind.purses(campaign.state, subject)" />
      <USeparator />
      <FormField label="Style"><ChoiceInput v-model="style" :options="fixedOptions(STYLES)" /></FormField>
      <FormField label="Paper"><ChoiceInput v-model="paper" :options="papers" /></FormField>
      <FormField v-if="guilds.length > 0" label="Issued by">
        <ChoiceInput
          v-model="house"
          :options="[...guilds, { value: CAMPAIGN, label: 'The campaign' }]"
          blank="Default guild"
        />
      </FormField>
      <ActionButton label="Change the crest" icon="i-lucide-shield" v-bind="QUIET" size="sm" @click="changeCrest" />
      <p v-if="!host.can.savePdf" class="text-xs text-muted">
        Save PDF opens the print dialog. Choose “Save as PDF” there.
      </p>
    </div>
    <HandoutPreview
      v-if="shown"
      :production="shown"
      :look
      :aria-busy="busy"
      class="transition-opacity delay-150"
      :class="{ 'opacity-50': busy }"
    />
    <p v-else role="status" :aria-busy="busy" class="card p-8 text-center text-muted">
      {{ busy ? 'Preparing the preview…' : fault }}
    </p>
  </div>
</template>
