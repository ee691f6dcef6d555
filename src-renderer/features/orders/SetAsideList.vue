<script setup lang="ts">
import type { SetAside } from '@shared/campaign/orders'
import ActionButton from '@/components/ActionButton.vue'
import ChoiceInput from '@/components/inputs/ChoiceInput.vue'
import PageSection from '@/components/PageSection.vue'
import RowButton from '@/components/RowButton.vue'
import ShowMore from '@/components/ShowMore.vue'
import { characterOptions } from '@/composables/options'
import { useFirstRows } from '@/composables/paging'
import { useCampaign } from '@/stores/campaign'

const { messages } = defineProps<{ messages: SetAside[] }>()
const emit = defineEmits<{ give: [message: SetAside, crafter: string]; dismiss: [message: SetAside] }>()
const campaign = useCampaign()
const pages = useFirstRows(() => messages, 10, 4)
</script>

<template>
  <PageSection v-if="messages.length > 0" title="Not taken as orders" flush>
    <ul class="divide-y divide-muted text-sm">
      <li
        v-for="message in pages.rows.value"
        :key="`${message.line} ${message.maybe}`"
        class="flex flex-wrap items-center gap-2 px-4 py-1.5"
      >
        <p class="line-clamp-3 min-w-48 flex-1 wrap-anywhere">
          <strong v-if="message.speaker">{{ message.speaker }}: </strong>{{ message.text }}
          <span class="ms-1 text-muted">{{ message.reason }}</span>
        </p>
        <ActionButton
          v-for="id in message.maybe"
          :key="id"
          :label="`Give to ${campaign.nameOf(id)}`"
          size="sm"
          color="neutral"
          variant="outline"
          class="max-w-60"
          @click="emit('give', message, id)"
        />
        <div v-if="message.maybe.length === 0" class="w-40">
          <ChoiceInput
            :options="characterOptions()"
            blank="Give to…"
            aria-label="Give to"
            size="sm"
            @update:model-value="$event && emit('give', message, $event)"
          />
        </div>
        <RowButton icon="i-lucide-x" :label="`Dismiss line ${message.line}`" @click="emit('dismiss', message)" />
      </li>
    </ul>
    <ShowMore :pages />
  </PageSection>
</template>
