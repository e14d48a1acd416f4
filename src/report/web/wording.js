// Numbers and names as charts and pages print them.

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const columnTitle = (column) => capitalised(column.replaceAll("_", " "));

export const whole = (number) => String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ",");
export const counted = (count, one, many = `${one}s`) => `${whole(count)} ${count === 1 ? one : many}`;
export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function decimal(number, digits = 2) {
  if (!Number.isFinite(number)) return number == null ? "none" : "∞";
  const size = Math.abs(number).toFixed(digits);
  return number < 0 && size > 0 ? `−${size}` : size;
}

/** Prints an estimate's numbers with a digit more where its bounds are close to each other or to zero. */
function fittingDecimal({ low, high }) {
  const close = low != null && Math.min(Math.abs(low), Math.abs(high), (high - low) / 2) < 0.01;
  return (number) => decimal(number, close ? 3 : 2);
}

export const intervalText = ({ low, high }, print = fittingDecimal({ low, high })) =>
  low == null ? "too little text for an interval" : `95% interval ${print(low)} to ${print(high)}`;

export const boundsText = ({ low, high }, print = fittingDecimal({ low, high })) =>
  low == null ? "no interval" : `${print(low)} to ${print(high)}`;

export function estimateText(estimate, print = fittingDecimal(estimate)) {
  const count = estimate.n == null ? "" : `, n = ${whole(estimate.n)}`;
  return `${print(estimate.value)} (${intervalText(estimate, print)}${count})`;
}

/** One line that XML can hold. */
export const oneLine = (text) => String(text).replace(/[\p{Cc}\uFFFE\uFFFF]+/gu, " ");

export function shortened(text, most) {
  const letters = [...oneLine(text)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

/** Says so where a chart holds only a part of its table. */
export const partNote = (shown, all, what, which = "first") =>
  shown < all
    ? `Shows the ${which === "first" ? `first ${whole(shown)}` : `${whole(shown)} ${which}`} of ${whole(all)} ${what}.`
    : "";

export const sentences = (...parts) => parts.filter(Boolean).join(" ");
