// Draws a shared picture, from the data in crates/export/src/picture.rs.
/* exported drawPicture */

/** @typedef {{ text: string, shade: number | null, numeric: boolean, own: number }} PictureCell */
/**
 * @typedef {object} Picture
 * @property {string} title
 * @property {string} subtitle
 * @property {{ value: string, label: string, note: string }[]} figures
 * @property {PictureCell[][]} table
 * @property {string} chart
 * @property {string[]} sentences
 * @property {string[]} small_print
 * @property {string} address
 * @property {[string, string]} colours of the band, and the accent
 */
/** @typedef {{ size: number, weight?: number, colour?: string, align?: CanvasTextAlign }} Type */

const PICTURE = { width: 560, margin: 20, padding: 6, widestCell: 240, ink: "#1c2622", soft: "#535f58" };
/** Safari refuses a larger canvas. */
const MOST_PIXELS = 16e6;
const MOST_HEIGHT = 32_000;

/** Lays a picture out from top to bottom. It is drawn afterwards, once its height is known. */
class Sketch {
  canvas = document.createElement("canvas");
  pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** @type {(() => void)[]} */
  strokes = [];

  /** @type {(text: string, type: Type) => number} */
  measure(text, { size, weight = 400 }) {
    this.pen.font = `${weight} ${size}px system-ui, "Segoe UI", Roboto, sans-serif`;
    return this.pen.measureText(text).width;
  }

  /** @type {(text: string, width: number, type: Type) => string[]} */
  wrap(text, width, type) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && this.measure(longer, type) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /**
   * Returns the height that the text takes.
   * @type {(text: string, x: number, y: number, width: number, type: Type) => number}
   */
  write(text, x, y, width, type) {
    const [lines, step, align] = [this.wrap(text, width, type), Math.round(type.size * 1.35), type.align ?? "left"];
    const anchor = x + (align === "right" ? width : align === "center" ? width / 2 : 0);
    this.strokes.push(() => {
      this.measure("", type);
      Object.assign(this.pen, { fillStyle: type.colour ?? PICTURE.ink, textAlign: align, textBaseline: "middle" });
      lines.forEach((line, index) => this.pen.fillText(line, anchor, y + (index + 0.5) * step, width));
    });
    return lines.length * step;
  }

  /** @type {(colour: string, x: number, y: number, width: number, height: number) => void} */
  fill(colour, x, y, width, height) {
    this.strokes.push(() => Object.assign(this.pen, { fillStyle: colour }).fillRect(x, y, width, height));
  }

  /** @type {(width: number, height: number) => HTMLCanvasElement} */
  finish(width, height) {
    const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)), MOST_HEIGHT / height);
    Object.assign(this.canvas, { width: width * scale, height: height * scale });
    this.pen.scale(scale, scale);
    Object.assign(this.pen, { fillStyle: "#fffefb" }).fillRect(0, 0, width, height);
    this.strokes.forEach((stroke) => stroke());
    return this.canvas;
  }
}

/** @type {(cell: PictureCell, isHeader: boolean, shaded: boolean) => Type} */
const cellType = ({ own, numeric }, isHeader, shaded) => ({
  size: 14,
  weight: own || isHeader ? 700 : 400,
  colour: isHeader ? PICTURE.soft : PICTURE.ink,
  align: !numeric ? "left" : shaded ? "center" : "right",
});

/**
 * A heading wraps to fit the cells under it.
 * @type {(sketch: Sketch, table: PictureCell[][]) => number[]}
 */
function columnWidths(sketch, [header = [], ...rows]) {
  /** @param {string} text */
  const width = (text) => Math.min(PICTURE.widestCell, sketch.measure(text, { size: 14, weight: 700 }) + 1);
  return header.map(({ text }, column) => {
    const texts = [...text.split(" "), ...rows.map((row) => row[column].text)];
    return Math.max(...texts.map(width)) + 2 * PICTURE.padding;
  });
}

/**
 * Returns where it ends.
 * @type {(sketch: Sketch, table: PictureCell[][], widths: number[], top: number, accent: string) => number}
 */
function drawTable(sketch, table, widths, top, accent) {
  const { margin, padding, ink } = PICTURE;
  const shaded = table.flat().some(({ shade }) => shade !== null);
  for (const [index, row] of table.entries()) {
    const types = row.map((cell) => cellType(cell, index === 0, shaded));
    const lines = row.map(({ text }, column) => sketch.wrap(text, widths[column] - 2 * padding, types[column]).length);
    const height = Math.max(1, ...lines) * 19 + 2 * padding;
    let left = margin;
    for (const [column, { text, shade, own }] of row.entries()) {
      const width = widths[column];
      const tint = shade === null ? `${ink}${own ? "1c" : "00"}` : accent + (shade * 11).toString(16).padStart(2, "0");
      if (own > 1) sketch.fill(ink, left, top, width, height - 1);
      if (own > 1) sketch.fill("#fffefb", left + 2, top + 2, width - 4, height - 5);
      sketch.fill(tint, left, top, width, height);
      sketch.fill("#ded9ca", left, top + height - 1, width, 1);
      sketch.write(text, left + padding, top + padding, width - 2 * padding, types[column]);
      left += width;
    }
    top += height;
  }
  return top;
}

/**
 * Always in the light theme, which reads on any background.
 * @param {Picture} picture
 */
async function drawPicture(picture) {
  const { margin, soft } = PICTURE;
  const [band, accent] = picture.colours;
  const sketch = new Sketch();
  const natural = columnWidths(sketch, picture.table);
  const needed = natural.reduce((sum, width) => sum + width, 0);
  const inner = Math.max(PICTURE.width - 2 * margin, Math.ceil(needed));
  const width = inner + 2 * margin;
  let top = 58;
  /** @type {(text: string, type: Type, gap: number) => void} */
  const paragraph = (text, type, gap) => void (top += text ? sketch.write(text, margin, top, inner, type) + gap : 0);

  sketch.fill(band, 0, 0, width, 44);
  sketch.write("Lady Luck", margin, 9, 120, { size: 19, weight: 700, colour: "#e9c46a" });
  const address = picture.address.replace(/^https?:\/\/|\/(index\.html)?$/g, "");
  sketch.write(address, margin + 130, 13, inner - 130, { size: 13, colour: "#f4efdf", align: "right" });
  paragraph(picture.title, { size: 21, weight: 700 }, 2);
  paragraph(picture.subtitle, { size: 14, colour: soft }, 12);

  /** @type {(index: number) => Type} */
  const valueType = (index) => ({ size: index ? 22 : 34, weight: 700, colour: index ? PICTURE.ink : accent });
  const values = picture.figures.map(({ value }, index) => sketch.measure(value, valueType(index)) + 1);
  const indent = Math.min(inner / 2, Math.max(...values)) + 16;
  for (const [index, { value, label, note }] of picture.figures.entries()) {
    const valueHeight = sketch.write(value, margin, top, indent - 16, valueType(index));
    let words = 4 + sketch.write(label, margin + indent, top + 4, inner - indent, { size: 15, weight: 600 });
    words += sketch.write(note, margin + indent, top + words, inner - indent, { size: 13, colour: soft });
    top += Math.max(valueHeight, words) + 10;
  }
  if (needed)
    top =
      10 +
      drawTable(
        sketch,
        picture.table,
        natural.map((own) => (own * inner) / needed),
        top,
        accent,
      );
  if (picture.chart) {
    const [, across, down] = (picture.chart.match(/viewBox="0 0 (\S+) (\S+?)"/) ?? []).map(Number);
    const [chart, y, height] = [new Image(), top, (inner * down) / across];
    // Firefox draws no SVG that lacks a size.
    const sized = picture.chart.replace("<svg ", `<svg width="${inner * 2}" height="${height * 2}" `);
    chart.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
    await chart.decode();
    sketch.strokes.push(() => sketch.pen.drawImage(chart, margin, y, inner, height));
    top += height + 10;
  }
  picture.sentences.forEach((sentence) => paragraph(sentence, { size: 14 }, 8));
  picture.small_print.forEach((line) => paragraph(line, { size: 12, colour: soft }, 4));
  return sketch.finish(width, top + margin - 4);
}
