const PIECES = 30;

/** A brief celebration over its parent. Clicks pass through it, so nobody has to wait. */
export function Confetti({ word }: { word?: string }) {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i data-seat={piece % 6} style={{ "--x": (piece * 37) % 100, "--lag": (piece * 7) % 11 }} />
      ))}
      {word && <strong>{word}</strong>}
    </div>
  );
}
