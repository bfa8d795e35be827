/** An SVG picture as a PNG. */

/** Sharp on dense screens. */
const SCALE = 2;
/** Phones refuse larger canvases. */
const MAX_AREA = 4096 * 4096;
const MAX_SIDE = 16_000;

/** Draws the SVG at `url` twice as large as it says, or as large as a canvas can be. */
export async function toPng(url: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { naturalWidth: wide, naturalHeight: high } = image;
  const fit = Math.min(Math.sqrt(MAX_AREA / (wide * high)), MAX_SIDE / Math.max(wide, high));
  const scale = Math.min(SCALE, fit);
  const canvas = new OffscreenCanvas(Math.floor(wide * scale), Math.floor(high * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
