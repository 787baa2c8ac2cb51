"""What only untraced fights do, to be quick. A test holds them to the very fights that traced ones are."""
