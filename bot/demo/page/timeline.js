// Keeps the foot of the channel in view until the visitor scrolls away. Preview alone loses it
// whenever a picture is replaced, because the message is shorter while the new one loads.
{
  const timeline = document.getElementById("channel-timeline");
  const SETTLING_MS = 300;
  let following = true;
  let lastGesture = -Infinity;

  const on = (id, events, handler) => {
    for (const name of events) {
      document.getElementById(id).addEventListener(name, handler, { capture: true, passive: true });
    }
  };
  const gesture = () => { lastGesture = performance.now(); };
  on("channel-timeline", ["wheel", "touchmove"], gesture);
  on("channel-timeline", ["keydown"], (event) => /^(Arrow|Page|Home|End)/.test(event.key) && gesture());
  // Only its scroll bar makes the timeline itself the target.
  on("channel-timeline", ["pointerdown"], (event) => { if (event.target === timeline) following = false; });
  on("channel-timeline", ["pointerup"], (event) => event.target === timeline && gesture());
  on("history-older", ["click"], () => { following = false; });
  on("channel-composer", ["keydown", "click"], () => { following = true; });
  on("channel-layout", ["click"], ({ target }) => { following ||= target.matches(".dismiss, nav *"); });
  on("new-messages", ["click"], () => { following = true; });
  on("viewer-picker", ["change"], () => { following = true; });

  const follow = () => {
    const foot = timeline.scrollHeight - timeline.clientHeight;
    if (performance.now() - lastGesture < SETTLING_MS) following = foot - timeline.scrollTop < 8;
    else if (following) timeline.scrollTop = foot;
    requestAnimationFrame(follow);
  };
  follow();
}
