"""Each host owns the loop, the events, the drawing, the fonts and the files of one platform."""
