/** A command's usage line, and each of its flags with the default, variable and choices that its help gives. */
export function readHelp(help) {
  const [, options] = /\nOptions:\n(.*?)(?:\n\n|\n?$)/s.exec(help);
  const flags = options.split(/\n(?= {2}-)/).map((entry) => {
    const [flag, ...words] = entry.trim().split(/\s{2,}/);
    const text = words.join(' ');
    const [, choices = ''] = /choices: ((?:"[^"]+"(?:, )?)+)/.exec(text) ?? [];
    return [
      flag,
      {
        default: /default: ([^,)]+)/.exec(text)?.[1] ?? null,
        env: /env: (\w+)/.exec(text)?.[1] ?? null,
        choices: choices.match(/[\w-]+/g) ?? [],
      },
    ];
  });
  return { usage: /^Usage: (.*)/.exec(help)[1], flags: Object.fromEntries(flags) };
}
