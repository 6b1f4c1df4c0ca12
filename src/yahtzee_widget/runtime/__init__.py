"""What every feature and every host shares: controllers, actions and their protocol."""
