interface PaletteProps {
  label: string;
  kinds: { id: string; name: string; picture: string }[];
  chosen: string | null;
  onChoose: (id: string) => void;
}

export function Palette({ label, kinds, chosen, onChoose }: PaletteProps) {
  return (
    <div className="palette" role="group" aria-label={label}>
      {kinds.map(({ id, name, picture }) => (
        <button
          type="button"
          key={id}
          title={name}
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
        >
          <img src={picture} alt={name} />
        </button>
      ))}
    </div>
  );
}
