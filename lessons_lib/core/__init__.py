"""What every subject builds on: graphs, pictures, widgets, and the basics. It knows no subject."""
