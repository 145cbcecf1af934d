// A point shows its sentences at once. Without scripts, the browser shows the same <title>, slowly.
const tip = document.getElementById("tip");
for (const title of document.querySelectorAll("circle > title")) {
  title.parentNode.dataset.text = title.textContent;
  title.remove();
}

function pickOut(entry, isOn) {
  for (const mark of entry.closest("figure").querySelectorAll("svg [data-group]")) {
    mark.classList.toggle("faint", isOn && mark.dataset.group !== entry.dataset.group);
  }
}

for (const entry of document.querySelectorAll(".legend li")) {
  for (const name of ["pointerenter", "focus"]) entry.addEventListener(name, () => pickOut(entry, true));
  for (const name of ["pointerleave", "blur"]) entry.addEventListener(name, () => pickOut(entry, false));
}

document.addEventListener("pointerover", (event) => {
  tip.hidden = !event.target.dataset?.text;
  if (tip.hidden) return;
  tip.textContent = event.target.dataset.text;
  tip.style.left = "0";
  tip.style.left = `${Math.min(event.clientX + 12, innerWidth - tip.offsetWidth - 20)}px`;
  tip.style.top = `${Math.min(event.clientY + 14, innerHeight - tip.offsetHeight - 4)}px`;
});
