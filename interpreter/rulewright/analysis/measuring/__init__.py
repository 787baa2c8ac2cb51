"""Many fights, counted: `simulate` and `compare`."""
