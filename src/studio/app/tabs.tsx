interface TabsProps<Name extends string> {
  /** The id of the panel. Each tab's id is `PANEL-NAME`. */
  panel: string;
  label: string;
  tabs: Record<Name, string>;
  chosen: Name;
  choose: (name: Name) => void;
}

export function Tabs<Name extends string>({ panel, label, tabs, chosen, choose }: TabsProps<Name>) {
  const names = Object.keys(tabs) as Name[];

  function move(event: KeyboardEvent): void {
    const at = names.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[event.key];
    const name = to === undefined ? undefined : names.at(to);
    if (!name || event.altKey) return;
    event.preventDefault();
    choose(name);
    document.getElementById(`${panel}-${name}`)?.focus();
  }

  return (
    <div role="tablist" aria-label={label} onKeyDown={move}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`${panel}-${name}`}
          aria-controls={panel}
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {tabs[name]}
        </button>
      ))}
    </div>
  );
}
