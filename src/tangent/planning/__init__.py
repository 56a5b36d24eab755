"""Where and when: shot alignment, the ETA planner, intercepts and rehearsed strikes."""
