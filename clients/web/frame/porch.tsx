import type { ComponentChildren } from 'preact';
import { PlayingCard } from '../felt/playing-card.tsx';
import { LanguagePicker } from './language-picker.tsx';

const FAN = ['Tc', 'Jd', 'Qs', 'Kh', 'As'] as const;

/** What surrounds each way in. */
export function Porch({
  tagline,
  children,
}: {
  readonly tagline: string;
  readonly children: ComponentChildren;
}) {
  return (
    <main class="entrance">
      <div class="fan" aria-hidden="true">
        {FAN.map((card) => (
          <PlayingCard key={card} card={card} />
        ))}
      </div>
      <h1>Tapis</h1>
      <p class="tagline">{tagline}</p>
      <div class="panel stack">{children}</div>
      <LanguagePicker />
    </main>
  );
}
