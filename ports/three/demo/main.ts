// Takes files from the first moment, while the rest of the demo is still on its way.

const status = document.querySelector("#status") as HTMLElement;
const input = document.querySelector("input[type=file]") as HTMLInputElement;
const studio = import("./studio.js");

studio.then(
  () => status.replaceChildren(),
  (error) => status.replaceChildren(`The demo could not start: ${error.message}`),
);

async function open(file?: File): Promise<void> {
  if (!file) return;
  const { load } = await studio;
  try {
    await load(await file.arrayBuffer());
    status.textContent = file.name;
  } catch (error) {
    status.textContent = `${file.name} could not be opened as a GLB: ${(error as Error).message}`;
  }
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
});
input.addEventListener("change", () => open(input.files?.[0]));
open(input.files?.[0]);
