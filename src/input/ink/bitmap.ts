/** How dark each pixel is, from 0 (paper) to 1 (ink), row by row. */
export interface Bitmap {
  width: number;
  height: number;
  data: Float32Array;
}

export const blank = (width: number, height: number): Bitmap => ({
  width,
  height,
  data: new Float32Array(width * height),
});

export const pixel = ({ width, height, data }: Bitmap, x: number, y: number): number =>
  x < 0 || y < 0 || x >= width || y >= height ? 0 : (data[y * width + x] ?? 0);

export function painted(width: number, height: number, darkness: (x: number, y: number) => number): Bitmap {
  const bitmap = blank(width, height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) bitmap.data[y * width + x] = darkness(x, y);
  return bitmap;
}

export function between(bitmap: Bitmap, x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - left, y - top];
  const along = (row: number): number =>
    pixel(bitmap, left, row) * (1 - across) + pixel(bitmap, left + 1, row) * across;
  return along(top) * (1 - down) + along(top + 1) * down;
}

export function scaled(bitmap: Bitmap, factor: number): Bitmap {
  // Shrinking averages, so that a thin minus sign cannot fall between two samples.
  const samples = Math.ceil(1 / factor);
  return painted(Math.ceil(bitmap.width * factor), Math.ceil(bitmap.height * factor), (x, y) => {
    let sum = 0;
    for (let i = 0.5; i < samples; i++)
      for (let j = 0.5; j < samples; j++)
        sum += between(bitmap, (x + i / samples) / factor - 0.5, (y + j / samples) / factor - 0.5);
    return sum / samples ** 2;
  });
}

/** The darkest pixel within `radius` of each. */
export function darkestNear(bitmap: Bitmap, radius: number): Bitmap {
  const pass = (source: Bitmap, dx: number, dy: number): Bitmap =>
    painted(source.width, source.height, (x, y) => {
      let darkest = 0;
      for (let step = -radius; step <= radius; step++)
        darkest = Math.max(darkest, pixel(source, x + step * dx, y + step * dy));
      return darkest;
    });
  return pass(pass(bitmap, 1, 0), 0, 1);
}

/** Ink from brightness, whether it is dark on light or light on dark, and however unevenly lit. */
export function inkOf(brightness: Bitmap): Bitmap {
  const { width, height } = brightness;
  const tile = Math.max(48, Math.round(Math.max(width, height) / 16));
  const paper = painted(Math.ceil(width / tile), Math.ceil(height / tile), (column, row) => {
    const values: number[] = [];
    for (let y = row * tile - tile / 2; y < (row + 1.5) * tile; y += 3) {
      for (let x = column * tile - tile / 2; x < (column + 1.5) * tile; x += 3) {
        if (x >= 0 && y >= 0 && x < width && y < height) values.push(pixel(brightness, Math.floor(x), Math.floor(y)));
      }
    }
    return Float32Array.from(values).sort()[values.length >> 1] ?? 1;
  });
  const within = (at: number, count: number): number => Math.min(Math.max(at / tile - 0.5, 0), count - 1);
  const difference = painted(
    width,
    height,
    (x, y) => between(paper, within(x, paper.width), within(y, paper.height)) - pixel(brightness, x, y),
  );
  const sign = Math.sign(difference.data.reduce((sum, value) => sum + value ** 3, 0));
  const strongest = difference.data.reduce((most, value) => Math.max(most, value * sign), 0.2);
  return { width, height, data: difference.data.map((value) => Math.max(0, (value * sign) / strongest)) };
}

/** The part that has ink, with a margin. */
export function cropped(ink: Bitmap): Bitmap {
  let [left, right, top, bottom] = [ink.width, 0, ink.height, 0];
  ink.data.forEach((value, at) => {
    if (value < 0.15) return;
    const [x, y] = [at % ink.width, Math.floor(at / ink.width)];
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  });
  return painted(Math.max(0, right - left) + 7, Math.max(0, bottom - top) + 7, (x, y) =>
    pixel(ink, x + left - 3, y + top - 3),
  );
}
