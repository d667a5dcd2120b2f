
// The button that dismisses a private reply. app.js hears its clicks.
{
  const renderStockMessage = renderMessage;
  renderMessage = (root, ...rest) => {
    const result = renderStockMessage(root, ...rest);
    root.querySelector(".message-ephemeral-note")?.append(node("button", "dismiss", "Dismiss"));
    return result;
  };
}
