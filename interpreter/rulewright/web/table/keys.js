/* The Table's keyboard: a key clicks whatever has it as its `data-key`. */
document.addEventListener("keydown", event => {
  const target = event.target, undoing = (event.ctrlKey || event.metaKey) && event.key === "z";
  if (document.querySelector(".q-dialog, .q-menu") || target.closest("input:not([type=checkbox]), textarea, select")) return;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && !undoing)) return;
  if (event.key === "Enter" && target.closest("button, a, summary")) return;
  // What is typed while a number is wanted goes into its field.
  const field = document.querySelector(".tb-entry input"), wanted = field?.closest(".tb-wanted");
  if (field && (event.key === "/" || (wanted && /^[\d-]$/.test(event.key)))) {
    if (event.key === "/") event.preventDefault();
    return field.focus();
  }
  const key = undoing ? "u" : event.key === "Enter" && field?.value ? "submit" : event.key.length > 1 ? event.key : event.key.toLowerCase();
  const control = [...document.querySelectorAll("[data-key]")].find(each => each.dataset.key === key);
  if (control && !event.repeat) {
    event.preventDefault();
    control.click();
  }
});

/* After a click with the mouse, Enter is for the suggestion and not for that button again. */
document.addEventListener("click", event => event.detail && event.target.closest(".tb-table button")?.blur(), true);
