"""Each level's own pictures and sentences: its play, its idea cards and its question."""
