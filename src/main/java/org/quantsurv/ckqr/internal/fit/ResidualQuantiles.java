package org.quantsurv.ckqr.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.InverseWeights;
import org.quantsurv.ckqr.internal.grid.KernelPath;
import org.quantsurv.ckqr.internal.grid.LowRankGrid;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.hazard.internal.transformation.Dictionary;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * The quantiles of a(T) - f(x) around a {@link Pilot}. Every process here runs from 0 to 1.
 *
 * <p>The features are the products of the kernel of departures, then f, then each of those times f. An effect that
 * changes with time needs the last kind, since subjects of different f reach one level at different times.
 *
 * <p>Inverse weights are augmented here. They are {@linkplain InverseWeights#bounded bounded}, and a row that is censored
 * after its weight has stopped growing is completed by a quantile of the pilot's remaining life. So they need no horizon.
 */
final class ResidualQuantiles {
    private static final int STEPS = 24;
    private static final int ERROR_STEPS = 96;
    // The features carry their prior deviations, so a penalty near 1 makes the fit about the posterior mode.
    private static final double LAMBDA = 1;
    // The prior deviation of a change, from level to level, in how strongly f acts.
    private static final double OFFSET_SCALE = 0.1;
    // That of a feature times f, as a share of the feature's own.
    private static final double PRODUCT_SCALE = 0.3;
    // Such an f makes the event all but certain or impossible, and a larger one says no more about departures.
    static final double LARGEST_LOCATION = 8;

    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private final CensoringScheme scheme;
    private final Pilot pilot;
    private final Dictionary dictionary;
    private final SurvivalData data;
    private final LowRankGrid grid;
    private final double[] scales;

    /** Takes data in canonical form. If they are one block, the dictionary is at their rows. */
    ResidualQuantiles(CensoringScheme scheme, Pilot pilot, Dictionary dictionary, SurvivalData data) {
        this.scheme = scheme;
        this.pilot = pilot;
        this.dictionary = dictionary;
        this.data = data;
        grid = LowRankGrid.of(data, pilot, STEPS);
        scales = scales(pilot);
    }

    /** Returns the value of a at each time. */
    double[] cuts(double[] times) {
        return grid.cuts(times);
    }

    QuantileProcess trace(Supplier<CensoringCurves> censoring, Execution execution) {
        double[] weights = scheme == CensoringScheme.INVERSE_WEIGHTS
                ? InverseWeights.bounded(data, censoring.get())
                : data.weights();
        if (Blocks.of(data).count() == 1) {
            return unscaled(
                    List.of(trace(data.withWeights(weights), dictionary, pilot.leaveOneOut(data, dictionary), LAMBDA)));
        }
        // With many blocks, no row has enough say in the pilot to be worth leaving out.
        Blocks blocks = Blocks.of(data.withWeights(weights).canonical());
        return unscaled(blocks.map(
                execution, size -> pilot.bytes(size, dictionary) + LowRankGrid.bytes(size, scales.length), block -> {
                    Dictionary rows = dictionary.at(block);
                    return trace(block, rows, pilot.fitted(rows), LAMBDA / blocks.count());
                }));
    }

    private QuantileProcess trace(SurvivalData block, Dictionary rows, double[] locations, double lambda) {
        int[] kept = Vectors.wherePositive(block.weights());
        double[][] departures = pilot.departures().features(rows);
        double[][] features = new double[scales.length][kept.length];
        double[] offsets = Vectors.gather(locations, kept);
        for (int k = 0; k < kept.length; k++) {
            double[] own = features(Columns.row(departures, kept[k]), offsets[k], LARGEST_LOCATION);
            for (int j = 0; j < own.length; j++) {
                features[j][k] = scales[j] * own[j];
            }
            if (scheme == CensoringScheme.INVERSE_WEIGHTS && !block.event(kept[k])) {
                // Multiples of the golden ratio spread the levels evenly over neighbouring rows.
                offsets[k] -= pilot.remaining(block.time(kept[k]), offsets[k], (0.5 + k * GOLDEN_RATIO) % 1);
            }
        }
        return grid.trace(scheme, kept.length == block.size() ? block : block.subset(kept), features, offsets, lambda);
    }

    /** Averages the blocks' fits, and turns their coefficients into those that a stored model uses. */
    private QuantileProcess unscaled(List<QuantileProcess> fits) {
        int count = pilot.departures().precisions().length;
        QuantileProcess mean = KernelPath.mean(fits);
        double[][] slopes = mean.slopes();
        Arrays.setAll(slopes, j -> Vectors.scaled(slopes[j], scales[j]));
        for (int from : new int[] {0, count + 1}) {
            double[][] unscaled = pilot.departures().unscaled(Arrays.copyOfRange(slopes, from, from + count));
            System.arraycopy(unscaled, 0, slopes, from, count);
        }
        return withTails(mean.withSlopes(slopes), pilot, data.eventCount() / data.subjectCount());
    }

    /** Returns one subject's features. Among them f is bounded, so that its square cannot outweigh f itself. */
    static double[] features(double[] departures, double location, double largest) {
        int half = departures.length + 1;
        double[] features = Arrays.copyOf(departures, 2 * half);
        features[half - 1] = Math.max(-largest, Math.min(largest, location));
        for (int j = 0; j < half; j++) {
            features[half + j] = features[j] * features[half - 1];
        }
        return features;
    }

    /** Returns the prior deviation of each feature's coefficient. */
    private static double[] scales(Pilot pilot) {
        double[] precisions = pilot.departures().precisions();
        double[] scales = new double[2 * (precisions.length + 1)];
        for (int j = 0; j <= precisions.length; j++) {
            scales[j] = j < precisions.length ? 1 / Math.sqrt(precisions[j]) : OFFSET_SCALE;
            scales[precisions.length + 1 + j] = PRODUCT_SCALE * scales[j];
        }
        return scales;
    }

    /** Replaces the two end knots by tails in which the slopes stay as they are and the errors are the pilot's. */
    private static QuantileProcess withTails(QuantileProcess process, Pilot pilot, double eventShare) {
        double[] solved = process.levels();
        int last = solved.length - 2;
        double[] levels = DoubleStream.concat(
                        Arrays.stream(solved, 1, last + 1),
                        DoubleStream.concat(
                                        Arrays.stream(QuantileProcess.arcsineLevels(ERROR_STEPS, eventShare)),
                                        DoubleStream.of(0, 1))
                                .filter(tau -> tau < solved[1] || tau > solved[last]))
                .sorted()
                .toArray();
        int below = Sorting.countBelow(levels, solved[1]);
        int[] sources = new int[levels.length];
        Arrays.setAll(sources, k -> Math.max(1, Math.min(last, k - below + 1)));
        double[][] coefficients = Columns.pick(process.coefficients(), sources);
        double[] intercepts = coefficients[0];
        for (int k = 0; k < levels.length; k++) {
            // The quantiles at 0 and 1 are infinite, so take those a little way in.
            double tau = k == 0 ? levels[1] / 8 : k + 1 == levels.length ? 1 - (1 - levels[k - 1]) / 8 : levels[k];
            intercepts[k] += pilot.link().quantile(tau) - pilot.link().quantile(solved[sources[k]]);
        }
        return new QuantileProcess(levels, coefficients);
    }
}
