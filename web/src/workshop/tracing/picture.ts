// Reads the owner's picture, and lays it on the tracing sheet.

import type { Box } from "../../art/geometry";
import type { Picture } from "../../storage/pictures";

const LARGEST_MB = 50;
/** In pixels. An iPad draws no canvas larger than the square of this. */
const LONGEST_SIDE = 4096;

/** Throws an error whose message is for the owner. */
export async function readPicture(file: File): Promise<Picture> {
  if (file.size > LARGEST_MB * 2 ** 20)
    throw new Error(`${file.name} is over the limit of ${LARGEST_MB} MiB for a picture.`);
  // It comes the way up that the camera noted.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} cannot be read as a picture. Choose a JPEG, PNG or WebP file.`);
  });
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * shrink), Math.ceil(bitmap.height * shrink)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { url: canvas.toDataURL("image/jpeg", 0.85), shape: width / height, turns: 0, opacity: 0.8 };
}

/** Its width over its height, as it lies. */
export const shapeOf = ({ shape, turns }: Picture) => (turns % 2 ? 1 / shape : shape);

const about = (x: number, y: number, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export function placeOf(picture: Picture, width: number, height: number): Box {
  const across = Math.min(width, height * shapeOf(picture));
  return picture.box ?? about(width / 2, height / 2, across, across / shapeOf(picture));
}

export function turned({ box, ...picture }: Picture): Picture {
  return {
    ...picture,
    turns: (picture.turns + 1) % 4,
    box:
      box && about((box.left + box.right) / 2, (box.top + box.bottom) / 2, box.bottom - box.top, box.right - box.left),
  };
}
