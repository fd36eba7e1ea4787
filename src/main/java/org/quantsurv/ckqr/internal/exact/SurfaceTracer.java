package org.quantsurv.ckqr.internal.exact;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/** Tiles a window in strips of lambda, which run in parallel, and joins the regions that the seams between them cut. */
public final class SurfaceTracer {
    // One more strip for each factor e of lambda and this many rows keeps a strip a few dozen regions wide, in cache.
    private static final double ROWS_PER_STRIP = 200;
    private static final double FEWEST_STRIPS_PER_FACTOR = 0.7;

    private final SurfaceSize size = new SurfaceSize();
    private final List<Strip> strips = new ArrayList<>();
    private Map<Sides, Tile> atLastSeam = new LinkedHashMap<>();
    private int joined;

    /** Spaces the seams evenly in log lambda. They do not depend on the thread count, so neither does the result. */
    private SurfaceTracer(int rows, double from, double to) {
        double span = Math.log(to) - Math.log(from);
        int count = (int) Math.max(1, Math.ceil(span * (FEWEST_STRIPS_PER_FACTOR + rows / ROWS_PER_STRIP)));
        double seam = from;
        for (int k = 1; k <= count; k++) {
            double next = k == count ? to : Math.exp(Math.log(from) + span * k / count);
            strips.add(new Strip(seam, next));
            seam = next;
        }
    }

    public static Tiling trace(QuantileSolver solver, double lambdaFrom, double lambdaTo, Execution execution) {
        Precision.requireResolvable(solver, lambdaFrom);
        SurfaceTracer tracer = new SurfaceTracer(solver.weights.length, lambdaFrom, lambdaTo);
        Parallel.forEach(execution, "surface", tracer.strips.size(), k -> {
            Strip strip = tracer.strips.get(k);
            new StripSweep(solver, strip.from, strip.to, strip::add).run();
            tracer.finish(strip);
        });
        List<TileBlock> blocks = new ArrayList<>();
        tracer.strips.forEach(strip -> blocks.addAll(strip.blocks));
        return new Tiling(solver, blocks);
    }

    /** Joins strips from the left as soon as they are swept, since tiles held back at seams are bulky. */
    private synchronized void finish(Strip strip) {
        strip.swept = true;
        for (; joined < strips.size() && strips.get(joined).swept; joined++) {
            atLastSeam = strips.get(joined).join(atLastSeam, joined + 1 == strips.size());
        }
    }

    /** The tiles of one strip. Those that touch a seam are held back until their other parts are known. */
    private final class Strip {
        private final double from;
        private final double to;
        private final List<TileBlock> blocks = new ArrayList<>();
        private final List<Tile> unpacked = new ArrayList<>();
        private List<Tile> atSeams = new ArrayList<>();
        private boolean swept;

        Strip(double from, double to) {
            this.from = from;
            this.to = to;
        }

        /** Takes a tile of the unit square, and moves it to this strip. */
        void add(Tile tile) {
            double[] vertices = tile.vertices();
            for (int k = 0; k < vertices.length; k += 2) {
                vertices[k] = vertices[k] == 1 ? to : Math.min(from + vertices[k] * (to - from), to);
            }
            if (tile.hasWallAt(from) || tile.hasWallAt(to)) {
                atSeams.add(tile);
            } else {
                store(tile);
            }
        }

        /** Joins the tiles at this strip's left seam to its own, and returns those at its right seam. */
        Map<Sides, Tile> join(Map<Sides, Tile> atLeft, boolean isLast) {
            pack();
            Map<Sides, Tile> atRight = new LinkedHashMap<>();
            for (Tile tile : atSeams) {
                Tile before = tile.hasWallAt(from) ? atLeft.get(tile.sides()) : null;
                Tile union = before == null ? null : before.joinedTo(tile, from);
                if (union != null) {
                    atLeft.remove(tile.sides());
                }
                Tile whole = union == null ? tile : union;
                if (isLast || !whole.hasWallAt(to) || atRight.putIfAbsent(whole.sides(), whole) != null) {
                    store(whole);
                }
            }
            atLeft.values().forEach(this::store);
            atSeams = List.of();
            pack();
            return atRight;
        }

        private void store(Tile tile) {
            unpacked.add(tile);
            if (unpacked.size() == TileBlock.CAPACITY) {
                pack();
            }
        }

        private void pack() {
            if (!unpacked.isEmpty()) {
                size.add(unpacked.size());
                blocks.add(new TileBlock(unpacked));
                unpacked.clear();
            }
        }
    }
}
