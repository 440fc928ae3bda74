"""Makes the weights of the expert's network. Only this needs numpy, and no game imports it."""
