import { publicUrl } from "../../../../client/boot.ts";
import { ShareLink } from "../../../../client/ShareLink.tsx";
import { streamerMode } from "../preferences.ts";

export function Invite({ code }: { code: string }) {
  return (
    <ShareLink
      name="Invite link"
      link={publicUrl(`room/${code}`)}
      text={`Come and play CAMP-US. Room ${code}:`}
      concealed={streamerMode.value}
    />
  );
}
