import type { RulesName } from "../api/generated/RulesName";

export const RULES = [
  "basic",
  "chinese",
  "japanese",
  "korean",
  "aga",
  "new-zealand",
  "tromp-taylor",
] as const satisfies RulesName[];
