"""The fuzzer: generated input for any cart, and state machines over a cart's own rules."""
