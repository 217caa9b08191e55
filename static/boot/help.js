// How to play is plain HTML, so it opens before Python has arrived.

function isOnBackdrop(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

export function wireHelp() {
  document.addEventListener("click", (event) => {
    const help = document.querySelector("dialog#help");
    if (!help) return;
    if (event.target.closest("[data-open-help]")) {
      if (!help.open) help.showModal();
    } else if (event.target.closest("[data-close-help]") || isOnBackdrop(help, event)) {
      help.close();
    }
  });
}
