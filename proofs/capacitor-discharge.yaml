# A capacitor that discharges through a resistor: its current, and how long it takes to fall to V.
axioms:
  decay:
    equation: "V = V_0*exp(-t/(R*C))"
  capacitor:
    equation: "I = C*diff(V(t), t)"

assume: ["V_0 > 0", "R > 0", "C > 0"]

current:
  equation: |
    I = C*diff(V(t), t) ; V = V_0*exp(-t/(R*C)) -> I = -V/R

time_to_discharge:
  equation: |
    V = V_0*exp(-t/(R*C)) -> V_0/V = exp(t/(R*C))
    V_0/V = exp(t/(R*C)) -> t = R*C*ln(V_0/V)

calculations:
  from_12_volts_to_3:
    vars: [V, V_0, R, C]
    values: [3, 12, 4.7E3, 220e-6]
    equation: "R*C*ln(V_0/V)"
    tolerance: 3e-4
    expected_value: 1.4334
    expected_symbol: t
