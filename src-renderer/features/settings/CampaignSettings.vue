<script setup lang="ts">
import { pick } from 'es-toolkit'
import ActionButton from '@/components/ActionButton.vue'
import FormField from '@/components/form/FormField.vue'
import InlineForm from '@/components/form/InlineForm.vue'
import PageSection from '@/components/PageSection.vue'
import { useDraft } from '@/composables/draft'
import { fixedOptions } from '@/composables/options'
import { useCampaign } from '@/stores/campaign'
import { exportOpenCampaign } from '../campaigns/open'
import GamePicker from '../house-rules/GamePicker.vue'
import { APPEARANCES, useAppearance } from './appearance'

const campaign = useCampaign()
const naming = useDraft('name', () => pick(campaign.state.settings, ['name']))
const rules = useDraft('rule systems', () => pick(campaign.state.settings, ['game', 'systems']))
const [named, inPlay] = [naming.values, rules.values]

const appearance = useAppearance()
</script>

<template>
  <div class="grid items-start gap-6 lg:grid-cols-2">
    <PageSection title="Rules in play">
      <InlineForm
        action="Save rule systems"
        :draft="rules"
        :submit="() => rules.save((values) => ({ type: 'campaign.setSystems', ...values }))"
        ><GamePicker v-model="inPlay.systems" v-model:game="inPlay.game"
      /></InlineForm>
    </PageSection>
    <div class="space-y-6">
      <PageSection title="Name">
        <InlineForm
          action="Rename"
          :draft="naming"
          :submit="() => naming.save(({ name }) => ({ type: 'campaign.rename', name }))"
        >
          <FormField label="Campaign name" name="name" wide><UInput v-model="named.name" /></FormField>
        </InlineForm>
      </PageSection>
      <PageSection title="Campaign file">
        <p class="mb-3 text-muted">
          One file holds the whole campaign, with its secrets. Keep it as a backup, or import it on another machine.
        </p>
        <ActionButton label="Export campaign" icon="i-lucide-download" loading-auto @click="exportOpenCampaign" />
      </PageSection>
      <PageSection title="Appearance"
        ><URadioGroup
          v-model="appearance"
          :items="fixedOptions(APPEARANCES)"
          orientation="horizontal"
          :ui="{ fieldset: 'flex-wrap gap-x-5' }"
      /></PageSection>
    </div>
  </div>
</template>
