// Keeps the browser's history in step with the cabinet. It has an entry for the shelf, one for a game
// that was opened from there, and one for an open menu. Back and Forward move among those.

export function addressCalls(tell) {
  const wanted = { address: location.href, menu: false };
  // A step back of our own is under way, and nothing more can be changed until it has arrived.
  let isStepping = false;

  function stepBack() {
    isStepping = true;
    history.back();
  }

  function follow() {
    if (isStepping) return;
    const entry = history.state ?? {};
    const [page, screen] = wanted.address.split("#");
    if (entry.menu) return wanted.menu || stepBack();
    if (!screen && entry.fromShelf) return stepBack();
    if (screen && location.href === page) history.pushState({ fromShelf: true }, "", wanted.address);
    else history.replaceState(entry, "", wanted.address);
    if (wanted.menu) history.pushState({ ...history.state, menu: true }, "");
  }

  addEventListener("popstate", ({ state }) => {
    // An entry without a state is an address that somebody has typed or followed.
    if (!state) return location.reload();
    if (isStepping) {
      isStepping = false;
      return follow();
    }
    Object.assign(wanted, { address: location.href, menu: Boolean(state.menu) });
    tell({ type: "navigate", ...wanted });
  });
  follow();
  return {
    address(address) {
      wanted.address = address;
      follow();
    },
    menu(isOpen) {
      wanted.menu = isOpen;
      follow();
    },
  };
}
