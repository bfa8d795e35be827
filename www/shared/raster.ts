/** An SVG picture as pixels. */

/** Phones refuse larger canvases. */
const MAX_AREA = 4096 * 4096;
const MAX_SIDE = 16_000;

/** Draws `svg` at `scale` times the size that it says, or as large as a canvas can be. */
export async function rasterise(svg: string, scale: number) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = Object.assign(new Image(), { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  const { naturalWidth: wide, naturalHeight: high } = image;
  const fit = Math.min(scale, Math.sqrt(MAX_AREA / (wide * high)), MAX_SIDE / Math.max(wide, high));
  const canvas = new OffscreenCanvas(Math.floor(wide * fit), Math.floor(high * fit));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("The browser gave no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

/** At twice its size, a picture is sharp on dense screens. */
export async function toPng(svg: string, scale = 2): Promise<Blob> {
  return (await rasterise(svg, scale)).canvas.convertToBlob({ type: "image/png" });
}
