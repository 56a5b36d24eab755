"""The private simulator: our car's twin, the rival's model and the stage for rehearsals."""
