
{
  const renderStockMessage = renderMessage;
  renderMessage = (root, ...rest) => {
    const result = renderStockMessage(root, ...rest);
    // app.js hears this button's clicks.
    root.querySelector(".message-ephemeral-note")?.append(node("button", "dismiss", "Dismiss"));
    holdPicture(root);
    return result;
  };

  // Preview empties a message at each edit, so a table would blink at every move.
  const stills = new WeakMap();
  const holdPicture = (root) => {
    const figure = root.querySelector("figure");
    if (stills.has(root)) figure?.prepend(stills.get(root));
    figure?.querySelector("img")?.addEventListener("load", ({ target: picture }) => {
      if (!picture.isConnected) return;
      stills.get(root)?.remove();
      const still = node("canvas", "still");
      Object.assign(still, { width: picture.naturalWidth, height: picture.naturalHeight });
      still.getContext("2d").drawImage(picture, 0, 0);
      stills.set(root, still);
    });
  };
}
