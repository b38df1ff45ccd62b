"""The `tensix` suite: does a reader kernel deliver the right tiles?"""
