import { useEffect, useRef, useState } from "preact/hooks";
import { lazy } from "./lazy.ts";
import { copyText } from "./phone.ts";

const qrCodes = lazy(() => import("./QrCode.tsx"));

interface Props {
  name: string;
  link: string;
  /** Goes before the link in a message. */
  text: string;
  /** It can be copied and shared, and never shows. */
  concealed?: boolean;
}

export function ShareLink({ name, link, text, concealed }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const [drawn, setDrawn] = useState(false);
  // The QR code's library is fetched only once the rest is on the screen.
  useEffect(() => setDrawn(true), []);
  const qr = drawn ? qrCodes().value : undefined;

  async function copy() {
    if (!(await copyText(link))) return field.current?.select();
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  }

  const buttons = (
    <>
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
        !concealed && (
          <a class="button" href={`whatsapp://send?text=${encodeURIComponent(`${text} ${link}`)}`}>
            WhatsApp
          </a>
        )
      )}
    </>
  );
  if (concealed) return <div class="even">{buttons}</div>;
  return (
    <div class="stack">
      <div class="invite">
        <div class="qr">{qr && <qr.QrCode text={link} label={`QR code of the ${name.toLowerCase()}`} />}</div>
        <div class="stack grow">{buttons}</div>
      </div>
      <input
        class="muted small"
        ref={field}
        readOnly
        value={link}
        aria-label={name}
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
