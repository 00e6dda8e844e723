"""What is kept between runs: settings, saves and scores."""
