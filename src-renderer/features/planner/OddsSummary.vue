<script setup lang="ts">
import { computed } from 'vue'
import { costSentence, incomeSentence, timeSentence, type Outlook } from '@shared/campaign/forecast'
import { useWords } from '@/composables/words'

const { outlook, begun, priced = true } = defineProps<{ outlook: Outlook; begun?: boolean; priced?: boolean }>()
const { words } = useWords()
const moneyText = computed(() =>
  [costSentence(outlook.cost, begun), incomeSentence(outlook.income)]
    .flatMap((each) => (each ? words(each) : []))
    .join(' '),
)
</script>

<template>
  <div>
    <p class="font-serif text-xl leading-snug font-semibold text-highlighted" data-odds="time">
      {{ timeSentence(outlook.time) }}
    </p>
    <p v-if="priced" data-odds="cost">{{ moneyText }}</p>
  </div>
</template>
