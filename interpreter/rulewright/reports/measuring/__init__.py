"""What `simulate` and `compare` report."""
