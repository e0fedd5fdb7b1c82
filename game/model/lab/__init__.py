"""The lab's record, and what each step derives from it."""
