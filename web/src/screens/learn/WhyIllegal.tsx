import { Link } from "wouter-preact";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { lessonPage } from "../../tutor/paths";

const LESSONS: Record<string, string | undefined> = {
  suicide: lessonPage("suicide", "single"),
  ko: lessonPage("ko", "take"),
  superko: lessonPage("ko", "take"),
  occupied: lessonPage("welcome", "first-stone"),
  off_board: lessonPage("welcome", "first-stone"),
  not_your_turn: lessonPage("welcome", "turns"),
};

export default function WhyIllegal({ code }: SlotProps["illegal-move"]) {
  const lesson = LESSONS[code];
  return lesson ? <Link href={lesson}>{t("learn-why")}</Link> : null;
}
