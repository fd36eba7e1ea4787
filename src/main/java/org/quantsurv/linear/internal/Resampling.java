package org.quantsurv.linear.internal;

import static org.quantsurv.curve.internal.QuantileProcess.ROUNDING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.internal.Normal;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.Band;
import org.quantsurv.linear.Estimate;
import org.quantsurv.linear.Inference;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.Summary;
import org.quantsurv.linear.WaldTest;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** Inference from replicates under random weights, as in Peng and Huang (2008). */
final class Resampling implements Inference {
    /** Tests over a range compare its means over this many equal parts. Three see a trend and a bend. */
    static final int PARTS = 3;

    // The summary's range avoids the tails, and the levels that more than a few replicates fail to reach.
    private static final double LOWEST_SUMMARISED = 0.1;
    private static final double HIGHEST_SUMMARISED = 0.9;
    private static final double MOST_FAILED_IN_SUMMARY = 0.01;

    private final Replicates replicates;
    private final StoredSummary stored;
    private final StoredLinearModel model;

    Resampling(StoredLinearModel fitted, Replicates replicates, LinearSettings settings) {
        this.replicates = replicates;
        stored = summarise(fitted.levels(), settings.confidence());
        model = new StoredLinearModel(
                fitted.encoding(),
                withResampling(fitted.provenance(), settings),
                fitted.steps(),
                fitted.path(),
                fitted.trustedLevels(),
                fitted.pathEnd(),
                fitted.eventsEnd(),
                stored);
    }

    @Override
    public LinearModel model() {
        return model;
    }

    @Override
    public Summary summary() {
        return stored.expand(model.coefficientNames(), model.path());
    }

    @Override
    public int failedReplicates(double tau) {
        return replicates.failed(model.estimable(tau));
    }

    @Override
    public double[] standardErrors(double tau) {
        return coefficientsAt(model.estimable(tau)).standardErrors();
    }

    @Override
    public double[][] covariance(double tau) {
        return coefficientsAt(model.estimable(tau)).covariance();
    }

    @Override
    public Estimate coefficient(String name, double tau) {
        return estimate(name, coefficientsAt(model.estimable(tau)), model.indexOf(name));
    }

    @Override
    public WaldTest waldTest(double tau, String... names) {
        Checks.atLeast("the number of names", names.length, 1);
        int[] group = Arrays.stream(names).mapToInt(model::indexOf).distinct().toArray();
        return replicates
                .draws(model.estimable(tau), path -> Vectors.gather(path.at(tau), group))
                .testAllZero();
    }

    @Override
    public Band band(String name, double from, double to) {
        int j = indexOver(name, from, to);
        int first = Sorting.countBelow(model.levels(), from - ROUNDING);
        int last = Sorting.countUpTo(model.levels(), to + ROUNDING) - 1;
        if (last < first) {
            throw new BadInputException("from", from, "the grid has no level from " + from + " to " + to);
        }
        double width = replicates.bandWidth(j, first, last, stored.standardErrors()[j], stored.confidenceLevel());
        return stored.band(name, j, model.path(), first, last, width);
    }

    @Override
    public Estimate averageEffect(String name, double from, double to) {
        return estimate(name, average(indexOver(name, from, to), from, to), 0);
    }

    @Override
    public WaldTest testNoEffect(String name, double from, double to) {
        return noEffect(indexOver(name, from, to), from, to);
    }

    @Override
    public WaldTest testConstantEffect(String name, double from, double to) {
        return constantEffect(indexOver(name, from, to), from, to);
    }

    @Override
    public String toString() {
        return model.toString();
    }

    private int indexOver(String name, double from, double to) {
        if (model.estimable(from) + ROUNDING >= model.estimable(to)) {
            throw new BadInputException("from", from, "from must be below to, but they were " + from + " and " + to);
        }
        return model.indexOf(name);
    }

    private Estimate estimate(String name, Draws draws, int j) {
        double critical = Normal.criticalValue(stored.confidenceLevel());
        return StoredSummary.estimate(name, draws.estimate(j), draws.standardErrors()[j], critical);
    }

    private Draws coefficientsAt(double tau) {
        return replicates.draws(tau, path -> path.at(tau));
    }

    private Draws average(int j, double from, double to) {
        return replicates.draws(to, path -> new double[] {path.mean(j, from, to)});
    }

    private WaldTest noEffect(int j, double from, double to) {
        return replicates.draws(to, path -> partMeans(path, j, from, to)).testAllZero();
    }

    private WaldTest constantEffect(int j, double from, double to) {
        return replicates
                .draws(to, path -> differences(partMeans(path, j, from, to)))
                .testAllZero();
    }

    private static double[] partMeans(QuantileProcess path, int j, double from, double to) {
        double width = (to - from) / PARTS;
        double[] means = new double[PARTS];
        Arrays.setAll(means, part -> path.mean(j, from + part * width, Math.min(to, from + (part + 1) * width)));
        return means;
    }

    private static double[] differences(double[] values) {
        double[] differences = new double[values.length - 1];
        for (int k = 0; k < differences.length; k++) {
            double difference = values[k + 1] - values[k];
            differences[k] = Math.abs(difference) <= 1e-11 * Math.abs(values[k]) ? 0 : difference; // rounding
        }
        return differences;
    }

    private StoredSummary summarise(double[] levels, double confidence) {
        int count = 1; // if the first level lacks replicates, asking for its errors says so
        while (count < levels.length && replicates.suffice(levels[count])) {
            count++;
        }
        int[] failed = new int[count];
        double[][] errors = new double[replicates.estimate().featureCount() + 1][count];
        int to = 0;
        for (int k = 0; k < count; k++) {
            Parallel.checkInterrupted();
            failed[k] = replicates.failed(levels[k]);
            double[] atLevel = coefficientsAt(levels[k]).standardErrors();
            for (int j = 0; j < errors.length; j++) {
                errors[j][k] = atLevel[j];
            }
            boolean wellReached =
                    failed[k] <= MOST_FAILED_IN_SUMMARY * replicates.paths().size();
            to = wellReached && levels[k] <= HIGHEST_SUMMARISED + ROUNDING ? k : to;
        }
        int from = Sorting.countBelow(levels, Math.min(LOWEST_SUMMARISED, levels[to] / 4) - ROUNDING);
        List<StoredSummary.Effect> effects = new ArrayList<>();
        for (int j = 0; from < to && j < errors.length; j++) {
            effects.add(new StoredSummary.Effect(
                    average(j, levels[from], levels[to]).standardErrors()[0],
                    replicates.bandWidth(j, from, to, errors[j], confidence),
                    noEffect(j, levels[from], levels[to]).statistic(),
                    constantEffect(j, levels[from], levels[to]).statistic()));
        }
        return new StoredSummary(confidence, replicates.paths().size(), failed, errors, from, to, PARTS, effects);
    }

    private static Provenance withResampling(Provenance fit, LinearSettings settings) {
        Map<String, String> described = new HashMap<>(fit.settings());
        described.put("replicates", Integer.toString(settings.replicates()));
        described.put("seed", Long.toString(settings.seed()));
        return new Provenance(fit.method(), fit.libraryVersion(), fit.subjects(), fit.events(), described, fit.notes());
    }
}
