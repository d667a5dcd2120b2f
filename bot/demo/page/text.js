
// Countdowns tick, as they do in Discord.
{
  const renderOnce = renderTimestamp;
  renderTimestamp = (parent, token, options) => {
    renderOnce(parent, token, options);
    if (token.style !== "R") return;
    const shown = parent.lastChild;
    const lag = Date.now() - new Date(options.presentationTime);
    const timer = setInterval(() => {
      if (!shown.isConnected) return clearInterval(timer);
      const fresh = document.createElement("span");
      renderOnce(fresh, token, { ...options, presentationTime: Date.now() - lag });
      shown.textContent = fresh.textContent;
    }, 1000);
  };
}
