import { useEffect } from "preact/hooks";
import type { Connection } from "../../../../client/connection/connection.ts";
import type { CampusView } from "../../contract/view.ts";
import { toast } from "../visit.ts";

const SHOWN_FOR_MS = 4000;

export function Toasts({ connection }: { connection: Connection<CampusView> }) {
  const shown = toast.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      toast.value = undefined;
    }, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const lost = connection.lost.value && !connection.ended.value;
  const text = lost ? "No connection. Reconnecting…" : shown?.text;
  return (
    <div class="toasts" role="alert">
      {text && <p class="panel alert small">{text}</p>}
    </div>
  );
}
