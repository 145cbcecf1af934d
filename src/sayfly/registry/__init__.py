"""What an action and a vehicle must declare, and how they are found."""
