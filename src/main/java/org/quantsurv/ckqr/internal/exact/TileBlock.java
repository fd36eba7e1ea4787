package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tiles found one after another, stored compactly: the first one's sets, then only the moves to each next. Such tiles
 * lie close together, so their bounding box is the index for finding a point.
 */
public final class TileBlock {
    static final int CAPACITY = 256;

    private final Sides first;
    private final int[] moves;
    private final int[] movesEnd;
    private final double[] vertices;
    private final int[] verticesStart;
    private final double[] least = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
    private final double[] most = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};

    TileBlock(List<Tile> tiles) {
        first = tiles.get(0).sides();
        movesEnd = new int[tiles.size()];
        verticesStart = new int[tiles.size() + 1];
        vertices = new double
                [tiles.stream().mapToInt(tile -> tile.vertices().length).sum()];
        IntStream.Builder allMoves = IntStream.builder();
        for (int k = 0; k < tiles.size(); k++) {
            Sides sides = tiles.get(k).sides();
            movesEnd[k] = movesEnd[Math.max(k - 1, 0)];
            Sides before = tiles.get(Math.max(k - 1, 0)).sides();
            for (int row = sides.nextDifference(before, 0); row >= 0; row = sides.nextDifference(before, row + 1)) {
                allMoves.add(Sides.move(row, sides.side(row)));
                movesEnd[k]++;
            }
            double[] own = tiles.get(k).vertices();
            System.arraycopy(own, 0, vertices, verticesStart[k], own.length);
            verticesStart[k + 1] = verticesStart[k] + own.length;
        }
        moves = allMoves.build().toArray();
        for (int k = 0; k < vertices.length; k++) {
            least[k % 2] = Math.min(least[k % 2], vertices[k]);
            most[k % 2] = Math.max(most[k % 2], vertices[k]);
        }
    }

    int size() {
        return movesEnd.length;
    }

    /** Returns lambda, tau, lambda, tau and so on, counter-clockwise. */
    public double[] vertices(int tile) {
        return Arrays.copyOfRange(vertices, verticesStart[tile], verticesStart[tile + 1]);
    }

    public double area(int tile) {
        return Tile.area(vertices(tile));
    }

    /** Returns the sign of each row's residual. */
    public byte[] sides(int tile, int rows) {
        return first.after(moves, movesEnd[tile]).toArray(rows);
    }

    boolean boxHolds(double lambda, double tau, double margin) {
        return lambda >= least[0] * (1 - margin)
                && lambda <= most[0] * (1 + margin)
                && tau >= least[1] - margin
                && tau <= most[1] + margin;
    }

    /** Returns how far a point is beyond a tile's furthest side, with lambda in units of itself; 0 inside. */
    double distance(int tile, double lambda, double tau, double giveUpAt) {
        int from = verticesStart[tile];
        int to = verticesStart[tile + 1];
        double squared = 0;
        for (int k = from, j = to - 2; k < to && squared < giveUpAt * giveUpAt; j = k, k += 2) {
            double dx = vertices[k] - vertices[j];
            double dy = vertices[k + 1] - vertices[j + 1];
            double outside = dy * (lambda - vertices[j]) - dx * (tau - vertices[j + 1]);
            if (outside > 0) {
                squared = Math.max(squared, outside * outside / (dx * dx + dy * dy * lambda * lambda));
            }
        }
        return Math.sqrt(squared);
    }
}
