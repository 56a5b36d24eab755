"""The simple opponent. Its cfg files end in .ini, so that RLBotGUI does not list it."""
