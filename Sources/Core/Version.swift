package let outlayVersion = "0.1.0"
