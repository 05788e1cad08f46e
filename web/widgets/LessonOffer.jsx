import { openPanel } from "../core/panels.js";
import { t } from "../i18n/messages.js";
import { Row } from "../ui/Row.jsx";

export function LessonOffer() {
  return (
    <Row
      icon="star"
      label={t("lesson-offer")}
      note={t("lesson-length")}
      data-action="lesson"
      onClick={() => openPanel("lesson")}
    />
  );
}
