<script setup lang="ts">
import { FUNCTIONS, OUTCOME_VARIABLES, VARIABLES } from '@shared/rules/systems/custom'

const GROUPS = {
  Examples: {
    '2d6 × 10': 'dice and arithmetic',
    '5 sp': 'a coin other than gold',
    'price × 10%': 'a part of something',
    'level >= 5 ? 20 : 10': 'one value or another',
    [[...FUNCTIONS.keys()].join(', ')]: 'as in max(1, level / 2)',
  },
  Anywhere: { ...VARIABLES, 'wisdom, wis': 'any ability’s score, and its modifier' },
  'In results and progress': OUTCOME_VARIABLES,
}
</script>

<template>
  <details class="card p-3 text-sm">
    <summary class="cursor-pointer font-semibold">What a formula can say</summary>
    <template v-for="(words, title) in GROUPS" :key="title">
      <h4 class="caption mt-3">{{ title }}</h4>
      <p v-for="(meaning, word) in words" :key="word">
        <b class="font-semibold text-highlighted">{{ word }}</b>: {{ meaning }}
      </p>
    </template>
  </details>
</template>
