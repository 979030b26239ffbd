import "../../../share/share.css";
import { CopyField } from "../../../share/CopyField";
import { QrCode } from "../../../share/QrCode";
import { t } from "../../../text/language";

/** A denser code than this is hard to scan from a screen. */
const LONGEST_IN_QR = 1_500;

export function LinkOut({ link }: { link: string }) {
  return (
    <>
      {link.length <= LONGEST_IN_QR ? (
        <QrCode text={link} />
      ) : (
        <p class="muted small">{t("class-too-long-for-qr")}</p>
      )}
      <CopyField label={t("class-link")} text={link} />
    </>
  );
}
