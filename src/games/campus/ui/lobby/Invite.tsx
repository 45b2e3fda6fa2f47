import { useEffect, useRef, useState } from "preact/hooks";
import { publicUrl } from "../../../../client/boot.ts";
import { lazy } from "../../../../client/lazy.ts";
import { copyField } from "../../../../client/phone.ts";

const qrCodes = lazy(() => import("../../../../client/QrCode.tsx"));

export function Invite({ code }: { code: string }) {
  const link = publicUrl(`room/${code}`);
  const text = `Come and play CAMP-US. Room ${code}:`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const [drawn, setDrawn] = useState(false);
  // The QR code's library is fetched only once the rest is on the screen.
  useEffect(() => setDrawn(true), []);
  const qr = drawn ? qrCodes().value : undefined;

  async function copy() {
    if (!field.current || !(await copyField(field.current))) return;
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  }

  return (
    <div class="stack">
      <div class="invite">
        <div class="qr">{qr && <qr.QrCode text={link} label="QR code of the invite link" />}</div>
        <div class="stack grow">
          <button type="button" onClick={copy} aria-live="polite">
            {copied ? "Copied" : "Copy link"}
          </button>
          {typeof navigator.share === "function" ? (
            <button
              type="button"
              onClick={() => navigator.share({ title: "CAMP-US", text, url: link }).catch(() => {})}
            >
              Share
            </button>
          ) : (
            // There is no share sheet on a plain-http address, or on most desktops.
            <a class="button" href={`whatsapp://send?text=${encodeURIComponent(`${text} ${link}`)}`}>
              WhatsApp
            </a>
          )}
        </div>
      </div>
      <input
        class="muted small"
        ref={field}
        readOnly
        value={link}
        aria-label="Invite link"
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {/^https?:\/\/(localhost|127\.|\[::1\])/.test(link) && (
        <p class="muted small">
          This link works only on this computer. For phones, open the game at its LAN address.
        </p>
      )}
    </div>
  );
}
