<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { InTheWay, type Obstacle } from '@shared/campaign/links'
import FormDialog from '@/components/form/FormDialog.vue'
import { routeOf } from '@/composables/routes'
import { useCampaign } from '@/stores/campaign'
import { WAYS_OUT } from './ways-out'

/** `retry` does again what was refused. Without it, the GM goes back to the form that they came from. */
const { obstacles, retry } = defineProps<{ obstacles: Obstacle[]; retry?: () => Promise<unknown> }>()
const campaign = useCampaign()

const left = shallowRef(obstacles)
const shown = computed(() =>
  left.value.filter(({ collection }) => collection !== 'drafts' || !campaign.playersWatching),
)

async function clear(obstacle: Obstacle, take: (obstacle: Obstacle) => Promise<unknown>) {
  if (await take(obstacle)) left.value = left.value.filter((other) => other !== obstacle)
}

async function submit() {
  try {
    return await retry?.()
  } catch (error) {
    if (!(error instanceof InTheWay)) throw error
    left.value = error.obstacles
    throw new Error('It is still needed.', { cause: error })
  }
}
</script>

<template>
  <FormDialog
    :title="`${obstacles[0]!.needs} is still needed`"
    description="Nothing was changed. Change or end what needs it first."
    :action="retry ? 'Try again' : 'Go back'"
    dismiss="Close"
    :submit
  >
    <ul v-if="shown.length > 0" class="col-span-full divide-y divide-muted" aria-label="In the way">
      <li v-for="each in shown" :key="each.collection + each.id" class="flex flex-wrap items-center gap-2 py-2">
        <div class="min-w-40 flex-1 wrap-anywhere">
          <p class="font-semibold text-highlighted">{{ each.title }}</p>
          <p class="text-sm text-muted">Needs {{ each.needs }}</p>
        </div>
        <UButton
          v-for="{ label, take } in WAYS_OUT[each.collection]"
          :key="label"
          :label
          size="sm"
          color="neutral"
          variant="outline"
          @click="void clear(each, take)"
        />
        <UButton v-if="!WAYS_OUT[each.collection]" label="Open" size="sm" :to="routeOf(each.id)!" />
      </li>
    </ul>
    <p v-else class="col-span-full" role="status">
      {{ left.length > 0 ? 'Turn the players’ view off to see what needs it.' : 'Nothing is in the way now.' }}
    </p>
  </FormDialog>
</template>
