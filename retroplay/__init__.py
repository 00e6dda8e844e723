"""Four lost games on nine modelled old machines."""
