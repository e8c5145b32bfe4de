/** Readings to learn the form from. The tests teach each one. */
export const EXAMPLES = {
  story: {
    text: 'Bus 14 takes 3 dozen fans to a match. A seat costs $9 and a standing place $4. They pay $219 in all. How many stand?',
    reading: {
      quantities: [
        { name: 's', label: 'seats', measure: 'count', values: 'whole' },
        { name: 'p', label: 'standing places', measure: 'count', values: 'whole' },
        { name: 'S', label: 'seats', measure: 'value', unit: '$' },
        { name: 'P', label: 'standing places', measure: 'value', unit: '$' },
      ],
      facts: [
        { kind: 'total', words: '3 dozen fans', parts: ['s', 'p'], whole: '36' },
        { kind: 'rate', words: 'A seat costs $9', total: 'S', rate: '9', count: 's' },
        { kind: 'rate', words: 'a standing place $4', total: 'P', rate: '4', count: 'p' },
        { kind: 'total', words: '$219 in all', parts: ['S', 'P'], whole: '219' },
      ],
      asks: [{ kind: 'find', words: 'How many stand', measures: ['p'] }],
      unused: ['14'],
      expect: ['21'],
    },
  },
  known: {
    text: 'Ida swims 400 m a day for 3 weeks, and Jo swims 25% farther. How far does Jo swim?',
    reading: {
      quantities: [
        { name: 'd', label: 'number of days' },
        { name: 'i', label: 'distance that Ida swims', unit: 'm' },
        { name: 'j', label: 'distance that Jo swims', unit: 'm' },
      ],
      facts: [
        { kind: 'relation', words: '3 weeks', known: 'A week has 7 days', holds: 'd = 3*7' },
        { kind: 'rate', words: '400 m a day', total: 'i', rate: '400', count: 'd' },
        { kind: 'compare', words: 'Jo swims 25% farther', left: 'j', right: 'i', times: '1 + 25%' },
      ],
      asks: [{ kind: 'find', words: 'How far does Jo swim', measures: ['j'] }],
      expect: ['10500'],
    },
  },
  figure: {
    text: 'In △PQR, PQ ≅ PR, and the bisector of ∠P meets QR at S. Prove that QS ≅ RS.',
    reading: {
      facts: [
        { kind: 'figure', words: 'In △PQR, PQ ≅ PR', holds: ['triangle(PQR)', 'PQ = PR'] },
        { kind: 'figure', words: 'bisector of ∠P meets QR at S', holds: ['bisects(PS, angle(QPR))', 'on(S, QR)'] },
      ],
      asks: [{ kind: 'prove', words: 'Prove that QS ≅ RS', goal: ['QS = RS'] }],
      expect: ['true'],
    },
  },
} as const;

export type Example = (typeof EXAMPLES)[keyof typeof EXAMPLES];
