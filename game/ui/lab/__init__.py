"""The lab's five steps, with the views that only they use."""
