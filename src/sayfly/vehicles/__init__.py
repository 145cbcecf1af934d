"""One vehicle a file or folder, behind `vehicle.Vehicle`."""
