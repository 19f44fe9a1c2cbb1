// Keeps the address bar on the screen that shows, so that Back leads from a game to the shelf.

const FROM_SHELF = "from the shelf";

export function addressCalls() {
  let named = location.href;
  addEventListener("hashchange", () => location.href !== named && location.reload());
  return {
    address(address) {
      const [page, screen] = address.split("#");
      named = address;
      if (screen && location.href === page) history.pushState(FROM_SHELF, "", address);
      else if (!screen && history.state === FROM_SHELF) history.back();
      else history.replaceState(history.state, "", address);
    },
  };
}
