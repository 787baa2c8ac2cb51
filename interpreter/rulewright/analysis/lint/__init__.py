"""What is wrong with some files, found without running them."""
