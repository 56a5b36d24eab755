"""The built-in opponents. Their cfg files end in .ini, so that RLBotGUI does not list them."""
