"""Made by `tangent fit carry`. `carry.Gains` explains each."""

GAINS = {
    "centre": 1.8,
    "most_drag": 19.8,
    "lean": 190.0,
    "most_lean": 105.0,
    "lean_speed": 353.0,
    "turn_speed": 888.0,
    "turn_angle": 1.28,
    "lean_priority": 0.742,
    "pedal_time": 0.184,
    "pedal_gain": 7.31,
    "pedal_lead": 20.6,
    "steer_time": 0.307,
    "steer_gain": 7.51,
    "steer_lead": 14.4,
    "steer_damping": 0.0417,
    "boost_from": 2400.0,
    "brake_from": 1770.0,
    "soften": 0.122,
}
