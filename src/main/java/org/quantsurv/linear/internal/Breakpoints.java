package org.quantsurv.linear.internal;

import java.util.Arrays;

/**
 * The nearest rows along a ray whose slopes together reach a goal: a weighted selection, without sorting.
 *
 * <p>It is a heap with the farthest row on top. That row is dropped whenever the rest reach the goal without it.
 */
final class Breakpoints {
    private int[] positions = new int[64];
    private double[] nearness = new double[64];
    private double[] slopes = new double[64];
    private int size;
    private double shortfall;

    void start(double goal) {
        size = 0;
        shortfall = goal;
    }

    boolean reached() {
        return size > 0 && shortfall <= 0;
    }

    int size() {
        return size;
    }

    /** Returns a kept row's position. Number 0 is the farthest, at which the goal is reached. */
    int position(int k) {
        return positions[k];
    }

    /** Takes a row, and returns the nearness that another must exceed to matter. */
    double offer(int position, double rowNearness, double slope) {
        if (size == positions.length) {
            positions = Arrays.copyOf(positions, 2 * size);
            nearness = Arrays.copyOf(nearness, 2 * size);
            slopes = Arrays.copyOf(slopes, 2 * size);
        }
        int hole = size++;
        for (; hole > 0 && nearness[(hole - 1) / 2] > rowNearness; hole = (hole - 1) / 2) {
            copy((hole - 1) / 2, hole);
        }
        positions[hole] = position;
        nearness[hole] = rowNearness;
        slopes[hole] = slope;
        shortfall -= slope;
        while (size > 1 && shortfall + slopes[0] <= 0) {
            dropFarthest();
        }
        return shortfall <= 0 ? nearness[0] : 0;
    }

    private void dropFarthest() {
        shortfall += slopes[0];
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            child += child + 1 < last && nearness[child + 1] < nearness[child] ? 1 : 0;
            if (nearness[child] >= nearness[last]) {
                break;
            }
            copy(child, hole);
            hole = child;
        }
        copy(last, hole);
    }

    private void copy(int from, int to) {
        positions[to] = positions[from];
        nearness[to] = nearness[from];
        slopes[to] = slopes[from];
    }
}
