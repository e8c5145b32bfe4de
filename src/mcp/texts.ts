export const INSTRUCTIONS = `stepwise turns a grade 6-10 maths problem into an interactive visual proof in one HTML file, and proves the maths first. It needs no key.
- To solve, explain or prove something, call make_lesson with \`problem\`. Check that the problem as read is what the user meant. Give them the answer, any conditions, the proof status and the page's path.
- If it declines, read the problem yourself as its reply says, and call it with \`reading\`. Write a whole \`spec\` (see guide) only if no reading expresses it.
- To check an identity, a step or a derivation, call verify.
- refine, export and verify take a saved lesson's name, so never copy a MathSpec or a page between calls.
Only the status "proved" vouches for the maths. "unproved" means undecided, not false.`;

export const WORKFLOW_GUIDE = `# Working with stepwise

${INSTRUCTIONS}

## Writing a lesson yourself

1. \`guide\` with \`problem\` gives the format and the closest example.
2. \`make_lesson\` with \`spec\` checks it. A lesson with a false claim is not saved, and every fault comes back with its path.
3. \`view_step\` shows a step's figure as a picture.
4. \`refine\` with \`edits\` changes a saved lesson in a few places. \`guide\` with \`lesson\` shows its MathSpec.

## In two steps

1. \`analyze_concept_from_text\`, \`analyze_concept_from_url\` or \`analyze_concept_from_image\` returns a MathSpec as JSON.
2. \`generate_code_from_concept\` takes that JSON, edited or not, and returns the HTML.

## Slow calls

A call that waits for a model returns within about 30 seconds. If it says "Still working", call again with the same arguments.
`;

export const DERIVATION_EXAMPLE = `axioms:
  energy:
    equation: "m*v^2/2 = m*g*h"
assume: ["m > 0", "v >= 0"]
landing_speed:
  equation: |
    m*v^2/2 = m*g*h -> v^2 = 2*g*h
    v^2 = 2*g*h -> v = sqrt(2*g*h)
calculations:
  diving_board:
    vars: [h, g]
    values: [10, 9.81]
    equation: "sqrt(2*g*h)"
    tolerance: 1e-3
    expected_value: 14.007
    expected_symbol: v
`;

export const DERIVATION_GUIDE = `# Writing a derivation

\`\`\`yaml
${DERIVATION_EXAMPLE}\`\`\`

- \`axioms\` is required. \`assume\` and \`calculations\` are optional. Every other top-level key is a theorem.
- A theorem has one step a line, \`known -> result\`. The known equation is an axiom or an earlier result.
- A step may rely on a sign or on something not being zero. Such conditions are reported, unless \`assume\` states them.
- \`mv\` is one symbol, so write \`m*v\`. \`log\` is the natural logarithm. \`diff(u, x)\` and \`integrate(u, x)\` are understood.
- A calculation puts \`values\` for \`vars\` into a formula that was derived for \`expected_symbol\`.

Next: give the text to \`verify\` as \`yaml\`, or to \`make_lesson\` as \`spec\` for a page.
`;
