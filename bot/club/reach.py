class OutOfReach(Exception):
    """Discord did not answer, or would not take the request. The step can be tried again."""
