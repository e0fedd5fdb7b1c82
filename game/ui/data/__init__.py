"""The data choosers, which open over another screen."""
