<script setup lang="ts">
import { computed } from 'vue'
import { lacksUsualDowntime } from '@shared/campaign/downtime'
import { aimOf, AIMS, CHECKS, custom, definitionSchema, ENDINGS, type Definition } from '@shared/rules/systems/custom'
import { defaultsOf, rowKey } from '@shared/rules/model/fields'
import ActionButton from '@/components/ActionButton.vue'
import EmptyState from '@/components/EmptyState.vue'
import { openDialog } from '@/composables/dialogs'
import { act, notifyFailure } from '@/composables/notices'
import { useCampaign } from '@/stores/campaign'
import OlderProjects from '../house-rules/OlderProjects.vue'
import CountedThings from './CountedThings.vue'
import { useOwnActivities } from './own-activities'

const campaign = useCampaign()
const { all, remove } = useOwnActivities()
const isOn = computed(() => campaign.state.settings.systems.includes(custom.id))

const build = (definition: Partial<Definition>) => openDialog(import('./ActivityDialog.vue'), { definition })
// A key of its own lets an activity be renamed while projects refer to it.
const buildNew = (from: Partial<Definition>) => build({ ...from, key: crypto.randomUUID() })
function outline(definition: Definition) {
  const aim = aimOf(definition)
  const aims = aim === 'other' ? [] : [aim === 'make' ? 'makes an item' : AIMS[aim].toLowerCase()]
  return [CHECKS[definition.check], `ends ${ENDINGS[definition.ends].toLowerCase()}`, ...aims].join(' · ')
}
</script>

<template>
  <div class="space-y-4">
    <div class="flex flex-wrap items-center justify-between gap-2">
      <p class="text-muted">Each of these is offered in New project, with odds like any other.</p>
      <div class="flex gap-2">
        <ActionButton
          v-if="lacksUsualDowntime(campaign.state)"
          label="Add the usual downtime"
          color="neutral"
          variant="outline"
          @click="act({ type: 'downtime.addUsual' })"
        />
        <ActionButton
          v-if="isOn"
          icon="i-lucide-plus"
          label="New activity"
          @click="buildNew(defaultsOf(definitionSchema))"
        />
      </div>
    </div>
    <OlderProjects :system="custom.id" />
    <ul v-if="isOn && all.length > 0" class="card divide-y divide-muted" aria-label="Your activities">
      <li v-for="each in all" :key="rowKey(each)" class="flex items-start justify-between gap-3 p-4">
        <div class="min-w-0">
          <h2 class="text-xl">{{ each.name }}</h2>
          <p class="line-clamp-3 wrap-anywhere">{{ each.about }}</p>
          <p class="text-sm text-muted">{{ outline(each) }}</p>
        </div>
        <div class="flex shrink-0 gap-1">
          <ActionButton
            label="Edit"
            :aria-label="`Edit ${each.name}`"
            color="neutral"
            variant="soft"
            @click="build({ ...each, key: rowKey(each) })"
          />
          <ActionButton
            icon="i-lucide-copy"
            :aria-label="`Copy ${each.name}`"
            title="Make a copy"
            color="neutral"
            variant="ghost"
            @click="buildNew({ ...each, name: `${each.name} (copy)` })"
          />
          <ActionButton
            icon="i-lucide-trash-2"
            :aria-label="`Remove ${each.name}`"
            title="Remove"
            color="neutral"
            variant="ghost"
            @click="remove(each).catch(notifyFailure)"
          />
        </div>
      </li>
    </ul>
    <EmptyState
      v-else
      icon="i-lucide-pencil-ruler"
      title="No activities of your own"
      text="Build one in a form, or add the usual downtime and change that."
    />
    <CountedThings v-if="isOn" />
  </div>
</template>
