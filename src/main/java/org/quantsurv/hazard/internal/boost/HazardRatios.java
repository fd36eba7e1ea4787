package org.quantsurv.hazard.internal.boost;

import java.util.List;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.internal.Checks;

/**
 * The result of boosting: what multiplies a subject's starting hazard in each interval.
 *
 * @param bins each covariate's bins
 * @param baseline the log ratio that everyone shares, for each interval
 */
public record HazardRatios(List<Bins> bins, double[] baseline, List<HazardTerm> terms) {
    // No ratio moves a hazard of zero or infinity, so the start's are brought just inside.
    private static final double LEAST_HAZARD = 1e-12;
    private static final double MOST_HAZARD = 20;

    /** Checks that the parts agree, as those of a damaged file may not. */
    public HazardRatios {
        bins = List.copyOf(bins);
        terms = List.copyOf(terms);
        requireLogRatios(baseline);
        for (HazardTerm term : terms) {
            Checks.within("a window's end", term.window().to(), 1, baseline.length);
            Checks.within(
                    "a window's start", term.window().from(), 0, term.window().to() - 1);
            requireLogRatios(term.values());
            term.requireShape(bins);
        }
    }

    private static void requireLogRatios(double[] values) {
        for (double value : values) {
            Checks.within("a log hazard ratio", value, -Float.MAX_VALUE, Float.MAX_VALUE);
        }
    }

    /** Returns ratios of 1 for so many intervals. */
    public static HazardRatios none(int intervals) {
        return new HazardRatios(List.of(), new double[intervals], List.of());
    }

    /** Refuses ratios that were not made for these covariates and so many intervals. */
    public void requireShape(Encoding encoding, int intervals) {
        Checks.within("the number of intervals", baseline.length, intervals, intervals);
        if (!isEmpty()) {
            int[] levels = Bins.levels(encoding);
            Checks.within("the number of covariates", bins.size(), levels.length, levels.length);
            for (int c = 0; c < levels.length; c++) {
                Checks.within("a covariate's number of levels", bins.get(c).levels(), levels[c], levels[c]);
            }
        }
    }

    /** Returns whether every curve stays as it starts. */
    public boolean isEmpty() {
        return terms.isEmpty();
    }

    /** Returns a subject's survival at the end of each interval, given its covariates' values and its starting survival. */
    public double[] survival(double[] values, double[] start) {
        if (isEmpty()) {
            return start;
        }
        char[] binned = new char[bins.size()];
        for (int covariate = 0; covariate < binned.length; covariate++) {
            binned[covariate] = bins.get(covariate).of(values[covariate]);
        }
        double[] changes = new double[baseline.length + 1];
        for (HazardTerm term : terms) {
            double value = term.values()[term.leaf(binned)];
            changes[term.window().from()] += value;
            changes[term.window().to()] -= value;
        }
        double[] survival = new double[baseline.length];
        double logRatio = 0;
        double cumulative = 0;
        for (int k = 0; k < survival.length; k++) {
            logRatio += changes[k];
            cumulative += hazard(k == 0 ? 1 : start[k - 1], start[k]) * Math.exp(baseline[k] + logRatio);
            survival[k] = start[k] == 0 ? 0 : Math.exp(-cumulative);
        }
        return survival;
    }

    /** Returns the cumulative hazard between two values of a survival curve. */
    static double hazard(double before, double after) {
        return after > 0 ? Math.max(LEAST_HAZARD, Math.min(MOST_HAZARD, Math.log(before / after))) : MOST_HAZARD;
    }
}
