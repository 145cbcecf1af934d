"""Each binder makes the steps of one family of orders, from their amounts, flags and places."""
