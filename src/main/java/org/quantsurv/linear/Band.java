package org.quantsurv.linear;

import java.util.List;

/** Limits that hold one coefficient's whole path at once, with the stated confidence, over a range of levels. */
public record Band(String name, List<Point> points) {
    /** Copies the list. */
    public Band {
        points = List.copyOf(points);
    }

    /** The coefficient and its limits at one level of the grid. */
    public record Point(double tau, double value, double lower, double upper) {}
}
