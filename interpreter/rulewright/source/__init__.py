"""Files as people save them, read into YAML nodes that remember where they stand."""
