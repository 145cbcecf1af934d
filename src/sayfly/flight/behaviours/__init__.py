"""The behaviours that several actions share."""
