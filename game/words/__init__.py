"""Numbers, equations and whole sentences about what the model holds."""
