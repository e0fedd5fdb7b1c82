"""One file for each screen. They never import each other."""
