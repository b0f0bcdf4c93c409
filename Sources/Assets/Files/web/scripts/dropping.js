// A file that is dropped anywhere goes in as a statement or a receipt.

/**
 * @param {DragEvent} event
 * @returns {boolean} Whether it carries files, and is not over a field that takes them itself.
 */
function isOurs(event) {
  const isOverField = event.target instanceof HTMLInputElement && event.target.type === "file";
  return event.dataTransfer?.types.includes("Files") === true && !isOverField && !document.querySelector(".lone");
}

document.addEventListener("dragover", (event) => {
  document.body.classList.toggle("dropping", isOurs(event));
  if (isOurs(event)) event.preventDefault();
});

document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));

document.addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!isOurs(event)) return;
  event.preventDefault();
  const files = { type: "file", name: "file", multiple: true, files: event.dataTransfer?.files };
  const sending = { method: "post", action: "/shared", enctype: "multipart/form-data", hidden: true };
  const form = Object.assign(document.createElement("form"), sending);
  form.append(Object.assign(document.createElement("input"), files));
  document.body.append(form);
  form.submit();
});
