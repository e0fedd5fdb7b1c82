"""What screens ask for. Each works out a new record, and hands it to the session."""
