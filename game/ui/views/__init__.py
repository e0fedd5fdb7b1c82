"""The pictures that screens are made from."""
