package org.quantsurv.ckqr.internal.guided;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.grid.GridProcess;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * The quantiles of a(T) - f(x) around a {@link Pilot}, as a process in the products of its kernel of departures and,
 * last, in f itself. Every process here runs from 0 to 1.
 */
final class GuidedFit {
    private static final int ERROR_STEPS = 96;
    // The features carry their prior deviations, so a penalty near 1 makes the fit about the posterior mode.
    private static final double LAMBDA = 1;
    // The prior deviation of a change, from level to level, in how strongly f acts.
    private static final double OFFSET_SCALE = 0.1;

    private GuidedFit() {}

    /** Returns the pilot's own errors, which depend on nothing. */
    static GridProcess errors(Pilot pilot) {
        GridProcess median = new GridProcess(new double[] {0, 0.5, 1}, new double[][] {
            new double[3], Vectors.filled(3, pilot.link().quantile(0.5))
        });
        return withTails(median, pilot);
    }

    /** Fits the quantiles by a censoring scheme. The dictionary is at the first block's rows. */
    static GridProcess trace(
            KernelScheme scheme, Pilot pilot, Blocks blocks, Dictionary dictionary, Execution execution) {
        double[] deviations = Arrays.stream(pilot.departures().precisions())
                .map(precision -> 1 / Math.sqrt(precision))
                .toArray();
        List<GridProcess> fits = blocks.map(execution, pilot.width(dictionary), block -> {
            Dictionary rows = blocks.count() == 1 ? dictionary : dictionary.at(block);
            // With many blocks, no row has enough say in the pilot to be worth leaving out.
            double[] offsets = blocks.count() == 1 ? pilot.leaveOneOut(block, rows) : pilot.fitted(rows);
            double[][] features = Arrays.copyOf(pilot.departures().features(rows), deviations.length + 1);
            for (int j = 0; j < deviations.length; j++) {
                Vectors.scale(features[j], deviations[j]);
            }
            features[deviations.length] = Vectors.scaled(offsets, OFFSET_SCALE);
            return pilot.grid().trace(scheme, block, features, offsets, LAMBDA / blocks.count());
        });
        GridProcess mean = GridProcess.mean(fits);
        double[][] scaled = new double[deviations.length][];
        Arrays.setAll(scaled, j -> Vectors.scaled(mean.slopes()[j], deviations[j]));
        double[][] slopes = Arrays.copyOf(pilot.departures().unscaled(scaled), deviations.length + 1);
        slopes[deviations.length] = Vectors.scaled(mean.slopes()[deviations.length], OFFSET_SCALE);
        return withTails(mean.withSlopes(slopes), pilot);
    }

    /** Replaces the two end knots by tails in which the slopes stay as they are and the errors are the pilot's. */
    private static GridProcess withTails(GridProcess process, Pilot pilot) {
        double[] solved = process.levels();
        int last = solved.length - 2;
        double[] levels = DoubleStream.concat(
                        Arrays.stream(solved, 1, last + 1),
                        DoubleStream.concat(
                                        Arrays.stream(GridProcess.levels(
                                                ERROR_STEPS,
                                                pilot.grid().cells().eventShare())),
                                        DoubleStream.of(0, 1))
                                .filter(tau -> tau < solved[1] || tau > solved[last]))
                .sorted()
                .toArray();
        int below = Sorting.countBelow(levels, solved[1]);
        int[] sources = new int[levels.length];
        Arrays.setAll(sources, k -> Math.max(1, Math.min(last, k - below + 1)));
        double[][] coefficients = Columns.pick(process.coefficients(), sources);
        double[] intercepts = coefficients[process.featureCount()];
        for (int k = 0; k < levels.length; k++) {
            // The quantiles at 0 and 1 are infinite, so take those a little way in.
            double tau = k == 0 ? levels[1] / 8 : k + 1 == levels.length ? 1 - (1 - levels[k - 1]) / 8 : levels[k];
            intercepts[k] += pilot.link().quantile(tau) - pilot.link().quantile(solved[sources[k]]);
        }
        return new GridProcess(levels, coefficients);
    }
}
