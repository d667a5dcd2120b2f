
// A tab for each channel that the viewer can read, with a dot where something new has come.
{
  const tabs = document.createElement("nav");
  tabs.id = "channel-tabs";
  document.querySelector(".channel-header").prepend(tabs);
  const lastRead = new Map();
  let drawn;

  const updateStockPickers = updatePickers;
  updatePickers = (snapshot) => {
    updateStockPickers(snapshot);
    const { viewerId, channelId } = snapshot;
    const wanted = snapshot.tabs.map(({ id, label, latest }) => {
      const key = `${viewerId} ${id}`;
      if (id === channelId) lastRead.set(key, latest);
      const isUnread = BigInt(latest) > BigInt(lastRead.get(key) ?? 0);
      return { id, label, viewerId, isUnread, isCurrent: id === channelId };
    });
    document.body.classList.toggle("direct-messages", !snapshot.channel.guildId);
    // A button replaced between press and release would lose the click.
    if (drawn === (drawn = JSON.stringify(wanted))) return;
    tabs.replaceChildren(...wanted.map(({ id, label, isUnread, isCurrent }) => {
      const tab = document.createElement("button");
      tab.textContent = label;
      tab.ariaCurrent = isCurrent;
      tab.classList.toggle("unread", isUnread);
      tab.addEventListener("click", () => dispatch("viewer", { viewer_id: viewerId, channel_id: id }));
      return tab;
    }));
  };
}

// A private reply can be dismissed, which brings back into view the table that it covers.
ui.timeline.addEventListener("click", ({ target }) => {
  if (target.matches(".dismiss")) dispatch("refresh", { dismiss: target.closest("article").dataset.messageId });
});

// The status line comments on every click. Only its failures concern a visitor.
{
  const status = $("action-status");
  const failures = ["Action was not completed.", "Connection interrupted; trying again…"];
  new MutationObserver(() => status.classList.toggle("failure", failures.includes(status.textContent)))
    .observe(status, { childList: true });
}
