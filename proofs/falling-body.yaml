# How fast something lands when it is dropped from a height h.
axioms:
  energy_is_conserved:
    equation: "K = U"
  kinetic_energy:
    equation: "K = m*v^2/2"
  potential_energy:
    equation: "U = m*g*h"

assume: ["m > 0", "v >= 0"]

landing_speed:
  equation: |
    K = U ; K = m*v^2/2 -> m*v^2/2 = U
    m*v^2/2 = U ; U = m*g*h -> m*v^2/2 = m*g*h
    m*v^2/2 = m*g*h -> v^2 = 2*g*h    # the mass cancels
    v^2 = 2*g*h -> v = sqrt(2*g*h)

calculations:
  from_a_diving_board:
    vars: [h, g]
    values: [10, 9.81]
    equation: "sqrt(2*h*g)"
    tolerance: 1e-3
    expected_value: 14.007
    expected_symbol: v
