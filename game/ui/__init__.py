"""The screens, drawn through a Canvas for any host. Start with app.py."""
