package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;

/** The upper or lower boundary of a convex polygon, built from left to right. Points that make no corner are dropped. */
final class Chain {
    private static final double LEAST_CORNER = Skyline.TOLERANCE / 4;

    private final int bulge;
    private double[] x = new double[8];
    private double[] y = new double[8];
    private int[] moves = new int[8];
    private int size;
    private boolean dented;

    private Chain(int bulge) {
        this.bulge = bulge;
    }

    static Chain upper() {
        return new Chain(1);
    }

    static Chain lower() {
        return new Chain(-1);
    }

    /** Returns whether b lies more than a margin to the left of the way from a to c; to the right, if it is negative. */
    static boolean bulges(double ax, double ay, double bx, double by, double cx, double cy, double margin) {
        double cross = (cx - ax) * (by - ay) - (cy - ay) * (bx - ax);
        return cross * margin > 0 && cross * cross > margin * margin * squared(cx - ax, cy - ay);
    }

    /** Adds a point, with the move of the side that ends at it. */
    void add(double atX, double atY, int move) {
        int kept = move;
        while (size > 1
                && !bulges(x[size - 2], y[size - 2], x[size - 1], y[size - 1], atX, atY, bulge * LEAST_CORNER)) {
            size--;
            dented |= bulges(x[size - 1], y[size - 1], x[size], y[size], atX, atY, -bulge * Skyline.TOLERANCE);
            if (squared(x[size] - x[size - 1], y[size] - y[size - 1]) > squared(atX - x[size], atY - y[size])) {
                kept = moves[size]; // two sides become one, which is mostly the longer
            }
        }
        if (size == x.length) {
            x = Arrays.copyOf(x, 2 * size);
            y = Arrays.copyOf(y, 2 * size);
            moves = Arrays.copyOf(moves, 2 * size);
        }
        x[size] = atX;
        y[size] = atY;
        moves[size++] = kept;
    }

    /** Returns whether a dropped point lay well inside the chain, so that the points were not convex. */
    boolean hasDent() {
        return dented;
    }

    int size() {
        return size;
    }

    double x(int k) {
        return x[k];
    }

    double y(int k) {
        return y[k];
    }

    double heightAt(double atX) {
        int k = 1;
        while (k + 1 < size && x[k] < atX) {
            k++;
        }
        return y[k - 1] + (y[k] - y[k - 1]) * ((atX - x[k - 1]) / (x[k] - x[k - 1]));
    }

    /** Returns the move of the side that starts at point k. */
    int moveAfter(int k) {
        return moves[k + 1];
    }

    /** Closes this lower chain with an upper one between the same ends: x, y, x, y and so on, counter-clockwise. */
    double[] closedBy(Chain upper) {
        double[] vertices = new double[2 * (size + upper.size - 2)];
        for (int k = 0; k < vertices.length / 2; k++) {
            int back = size + upper.size - 2 - k;
            vertices[2 * k] = k < size ? x[k] : upper.x[back];
            vertices[2 * k + 1] = k < size ? y[k] : upper.y[back];
        }
        return vertices;
    }

    private static double squared(double dx, double dy) {
        return dx * dx + dy * dy;
    }
}
