// What every page does.

const FORMATS = { date: { dateStyle: "medium" }, time: { timeStyle: "short" }, both: { dateStyle: "medium", timeStyle: "short" } };

export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time[data-show]")) {
    time.textContent = new Date(time.dateTime).toLocaleString([], FORMATS[time.dataset.show]);
  }
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

showLocalTimes(document);

document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length > 1) {
    event.preventDefault();
    history.back();
  }
});
