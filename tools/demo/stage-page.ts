/** A stand-in for a stream: a moving picture, the overlay on it, and the chat beside it. */
export const stagePage = (overlayUrl: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>CAMP-US rehearsal</title>
<link rel="icon" href="data:,">
<style>
  body { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 12px; margin: 12px; background: #0a0a0a; color: #f2f2f2; font: 15px/1.45 system-ui }
  #video { position: relative; flex: none; width: min(100%, max(100vw - 320px, 640px), (100vh - 24px) * 16 / 9); aspect-ratio: 16 / 9; overflow: hidden }
  #video.upright { width: min(100%, (100vh - 24px) * 9 / 16); aspect-ratio: 9 / 16 }
  #picture { position: absolute; inset: 0 -200% 0 0; animation: pan 20s linear infinite alternate;
    background: radial-gradient(circle at 20% 30%, #fff 0 4%, #0000 9%), repeating-linear-gradient(100deg, #0000 0 2%, #0b3d1e66 3%, #0000 4%),
      linear-gradient(90deg, #bfe3ff, #fff6d6 25%, #e9873c 55%, #14202e 75%, #000) }
  @keyframes pan { to { transform: translateX(-66%) } }
  iframe { position: absolute; width: 100%; height: 100%; border: 0 }
  aside { flex: 1 1 240px }
  button { min-height: 44px; padding: 0 12px; border: 1px solid #333; border-radius: 8px; background: none; color: inherit; font: inherit }
  pre { font: inherit; white-space: pre-wrap }
</style>
<div id="video"><div id="picture"></div><iframe title="The overlay" src="${overlayUrl}"></iframe></div>
<aside>
  <button onclick="video.classList.toggle('upright')">Turn the phone</button>
  <p>A rehearsal: bots play, the chat is simulated, and nothing goes to Twitch.</p>
  <pre id="chat"></pre>
</aside>
<script>
  setInterval(async () => { chat.textContent = await (await fetch("chat")).text(); }, 500);
</script>
`;
