// A colour or a theme applies as it is picked, and a photo is made small before it is sent.
import { on } from "./dom.js";

const LONGEST_SIDE = 1200;

on("change", "[data-saves-itself] [type=radio]", (radio) => radio.closest("form")?.requestSubmit());

on("change", "[action^='/pictures'] [type=file]", async (input) => {
  if (!(input instanceof HTMLInputElement) || !input.files?.[0]) return;
  const photo = await createImageBitmap(input.files[0]).catch(() => null);
  if (photo) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
    const canvas = new OffscreenCanvas(Math.ceil(photo.width * scale), Math.ceil(photo.height * scale));
    canvas.getContext("2d")?.drawImage(photo, 0, 0, canvas.width, canvas.height);
    const smaller = new DataTransfer();
    smaller.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 })], "picture.jpg"));
    input.files = smaller.files;
  }
  input.form?.submit();
});
