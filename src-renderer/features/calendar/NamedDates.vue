<script setup lang="ts">
import { sortBy } from 'es-toolkit'
import { occasionsIn } from '@shared/campaign/settings'
import { daysOffText } from '@shared/campaign/time'
import PageSection from '@/components/PageSection.vue'
import ShowMore from '@/components/ShowMore.vue'
import { act } from '@/composables/notices'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'
import { openNamedDate } from './open'

const campaign = useCampaign()
const pages = useFirstRows(
  () => sortBy(occasionsIn(campaign.calendar, campaign.today), [({ on }) => Number(on < campaign.today)]),
  8,
)
const SMALL = { size: 'xs', color: 'neutral', variant: 'ghost' } as const
</script>

<template>
  <PageSection title="Named dates" flush>
    <template #actions
      ><UButton label="Name a date" icon="i-lucide-plus" size="sm" @click="void openNamedDate()"
    /></template>
    <p v-if="pages.rows.value.length === 0" class="p-4 text-muted">
      Name a festival, a wedding or the day that the army marches. The name then serves as a deadline.
    </p>
    <table v-else class="ruled">
      <thead>
        <tr>
          <th>Name</th>
          <th>Falls on</th>
          <th colspan="2">Repeats</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="date in pages.rows.value" :key="date.index">
          <td class="font-semibold wrap-anywhere">{{ date.name }}</td>
          <td>
            {{ campaign.calendar.format(date.on) }}
            <span class="text-muted">· {{ daysOffText(date.on - campaign.today) }}</span>
          </td>
          <td class="text-muted">
            {{ date.year === null ? 'Every year' : 'Once' }}{{ date.rest ? ', as a rest day' : '' }}
          </td>
          <td class="figure">
            <UButton
              icon="i-lucide-pencil"
              :aria-label="`Edit ${date.name}`"
              v-bind="SMALL"
              @click="void openNamedDate(date)"
            />
            <UButton
              icon="i-lucide-x"
              :aria-label="`Remove ${date.name}`"
              v-bind="SMALL"
              @click="void act({ type: 'namedDate.remove', index: date.index })"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore :pages />
  </PageSection>
</template>
