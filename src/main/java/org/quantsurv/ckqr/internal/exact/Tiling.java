package org.quantsurv.ckqr.internal.exact;

import java.util.List;
import org.quantsurv.data.internal.Sorting;

/** The regions of a surface, numbered, and the solution at any point of them. Instances are immutable. */
public final class Tiling {
    /** Where a region is stored. */
    public record Place(TileBlock block, int tile) {}

    // Regions cover the window to well within this, so some block's box is always this near to a point.
    private static final double MARGIN = 1e-7;

    private final QuantileSolver solver;
    private final List<TileBlock> blocks;
    private final double[] starts;

    Tiling(QuantileSolver solver, List<TileBlock> blocks) {
        this.solver = solver;
        this.blocks = List.copyOf(blocks);
        starts = new double[blocks.size() + 1];
        for (int k = 0; k < blocks.size(); k++) {
            starts[k + 1] = starts[k] + blocks.get(k).size();
        }
    }

    public int size() {
        return (int) starts[blocks.size()];
    }

    public Place get(int region) {
        int block = Sorting.countUpTo(starts, region) - 1;
        return new Place(blocks.get(block), region - (int) starts[block]);
    }

    /** Returns the region that holds a point of the window, or on a side between regions one of those. */
    public Place locate(double lambda, double tau) {
        Place nearest = get(0);
        double least = Double.POSITIVE_INFINITY;
        for (TileBlock block : blocks) {
            for (int tile = block.boxHolds(lambda, tau, MARGIN) ? 0 : block.size(); tile < block.size(); tile++) {
                double distance = block.distance(tile, lambda, tau, least);
                if (distance == 0) {
                    return new Place(block, tile);
                }
                if (distance < least) {
                    least = distance;
                    nearest = new Place(block, tile);
                }
            }
        }
        return nearest;
    }

    public DualPoint solve(double lambda, double tau) {
        Place place = locate(lambda, tau);
        return solver.at(place.block().sides(place.tile(), solver.weights.length), lambda, tau);
    }
}
