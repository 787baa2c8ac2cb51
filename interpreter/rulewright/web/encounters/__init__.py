"""The Encounters screen. `sheet`, `catalog` and `imports` run in workers, and so import no NiceGUI."""
