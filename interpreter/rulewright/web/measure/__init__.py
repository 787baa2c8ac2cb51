"""The Measure screen. `work` runs in workers, and so imports no NiceGUI."""
