# One law, written out for two states of the same sealed gas.
axioms:
  ideal_gas:
    vars: [p, V, k, T]
    equation: "p*V = k*T"
  sealed:
    equation: "k_1 = k_2"

second_state:
  equation: |
    p*V = k*T : _2 -> p_2*V_2 = k_2*T_2

combined_gas_law:
  assume: ["T_1 > 0", "T_2 > 0"]
  equation: |
    p*V = k*T : _1 -> p_1*V_1 = k_1*T_1
    p_1*V_1 = k_1*T_1 ; k_1 = k_2 -> p_1*V_1/T_1 = k_2
    p_1*V_1/T_1 = k_2 ; p_2*V_2 = k_2*T_2 -> p_1*V_1/T_1 = p_2*V_2/T_2
