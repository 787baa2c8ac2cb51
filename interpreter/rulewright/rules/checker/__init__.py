"""The type check: merged layers in, a typed `Ruleset` out, and every fault found on the way."""
