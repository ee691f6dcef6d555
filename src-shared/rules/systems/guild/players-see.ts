import { fieldNames } from '../../../core/secrets'

export const playersSee = fieldNames(`
  ability aim amount asGeneral band batch byRank steps ceiling chance codex costCp count craft difficulty failureXp feeCp
  growthPercent guild ingredient ingredients ingredientsOnly inHand item itemDifficulty itemId kind line lot
  lotSeconds made material materialsCp naturals newItem notesSaved notesTarget other owned ownQuality parts patron per
  percent premises priceCp quality quantity rank rankSought recipe repair resumedCp resumedSeconds salvagePercent
  seconds source student target trainer trainerRank trips unrolled until valueCp values withoutRecipe workings xp
  craftName
  recipeNotFollowed
`)
