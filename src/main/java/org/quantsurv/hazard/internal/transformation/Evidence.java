package org.quantsurv.hazard.internal.transformation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.quantsurv.hazard.internal.transformation.Likelihood.Expansion;
import org.quantsurv.hazard.internal.transformation.Term.Family;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.RidgeSystem;
import org.quantsurv.work.internal.Vectors;

/**
 * A sum of terms with Gaussian priors on their coefficients, whose variances are chosen to raise the marginal
 * likelihood (MacKay's updates on Laplace's approximation).
 *
 * <p>Each variance is drawn towards one that its family shares. So many weak effects are shrunk alike, as by a ridge,
 * while a few strong ones among noise stand out.
 */
final class Evidence {
    private static final int VARIANCE_UPDATES = 3;
    private static final int MOST_NEWTON_STEPS = 10;
    // In units of log-likelihood, of which chance alone moves a fit by a half for each coefficient.
    private static final double CONVERGED = 0.01;
    private static final double LEAST_VARIANCE = 1e-8;
    private static final double MOST_VARIANCE = 100;
    // How many well-determined coefficients the first guess at a family's variance counts for.
    private static final double GUESS_WEIGHT = 0.3;

    /** The terms of one family, and the variance that theirs are drawn towards. */
    private static final class Pool {
        final List<Entry> members = new ArrayList<>();
        final double guess;
        double variance;

        Pool(double guess) {
            this.guess = guess;
            variance = guess;
        }

        void update() {
            double fit = 0;
            double freedom = 0;
            for (Entry entry : members) {
                fit += entry.squares / entry.variance;
                freedom += entry.freedom;
            }
            variance = (variance * fit + GUESS_WEIGHT * guess) / (freedom + GUESS_WEIGHT);
            for (Entry entry : members) {
                double own = (entry.squares + variance) / (entry.freedom + 1);
                entry.variance = Math.max(LEAST_VARIANCE, Math.min(MOST_VARIANCE, own));
            }
        }
    }

    /** A term, its features at the rows, and what is believed of its coefficients. */
    private static final class Entry {
        final Term term;
        final double[][] features;
        final double[] coefficients;
        double variance;
        double squares; // of the coefficients at the posterior mode
        double freedom; // how many of them the data determine

        Entry(Term term, double[][] features, double variance) {
            this.term = term;
            this.features = features;
            this.coefficients = new double[term.size()];
            this.variance = variance;
        }
    }

    private final Likelihood likelihood;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Family, Pool> pools = new EnumMap<>(Family.class);
    private double logDeterminant;

    Evidence(Likelihood likelihood) {
        this.likelihood = likelihood;
    }

    LearntKernel kernel() {
        return new LearntKernel(
                entries.stream().map(e -> e.term).toList(),
                entries.stream().mapToDouble(e -> e.variance).toArray());
    }

    /** Adds a term with a first guess at its variance. */
    void add(Term term, double[][] features, double variance) {
        Entry entry = new Entry(term, features, variance);
        entries.add(entry);
        pools.computeIfAbsent(term.family(), family -> new Pool(variance))
                .members
                .add(entry);
    }

    /** Returns the terms' features side by side. */
    private double[][] features() {
        return entries.stream().flatMap(e -> Arrays.stream(e.features)).toArray(double[][]::new);
    }

    double[] coefficients() {
        return entries.stream()
                .flatMapToDouble(e -> Arrays.stream(e.coefficients))
                .toArray();
    }

    /** Takes a Newton step, and returns about twice its gain. */
    double step() {
        return improve(0);
    }

    /** Updates the variances a few times, then takes a Newton step. */
    void learn() {
        improve(VARIANCE_UPDATES);
    }

    private double improve(int updates) {
        double[][] features = features();
        double[] start = coefficients();
        Expansion expansion = likelihood.expand(features);
        for (int update = 0; ; update++) {
            double[] precisions = kernel().precisions();
            double[] gradient = expansion.gradient().clone();
            Arrays.setAll(gradient, j -> gradient[j] - precisions[j] * start[j]);
            RidgeSystem system = new RidgeSystem(expansion.information(), precisions);
            double[] step = system.solve(gradient);
            if (update == updates) {
                move(features, start, step, precisions);
                logDeterminant = system.logDeterminant();
                return Vectors.dot(step, gradient);
            }
            Vectors.addScaled(step, 1, start);
            updateVariances(step, system.inverseDiagonal());
        }
    }

    /** Takes Newton steps until the coefficients are at the posterior mode. */
    void converge() {
        int steps = 0;
        while (steps < MOST_NEWTON_STEPS && step() > CONVERGED) {
            steps++;
        }
    }

    /** Returns how far the log marginal likelihood falls short of the log-likelihood, as of the last step. */
    double complexity() {
        double[] precisions = kernel().precisions();
        double[] coefficients = coefficients();
        double twice = logDeterminant;
        for (int j = 0; j < precisions.length; j++) {
            twice += precisions[j] * coefficients[j] * coefficients[j] - Math.log(precisions[j]);
        }
        return twice / 2;
    }

    /** Multiplies the variance of every term that is not linear. */
    void scaleNonlinear(double factor) {
        for (Entry entry : entries) {
            if (entry.term.family() != Family.LINEAR) {
                entry.variance = Math.max(LEAST_VARIANCE, factor * entry.variance);
            }
        }
    }

    private void move(double[][] features, double[] start, double[] step, double[] precisions) {
        double length = likelihood.advance(Columns.times(features, step, likelihood.scores().length), share -> {
            double penalty = 0;
            for (int j = 0; j < start.length; j++) {
                double coefficient = start[j] + share * step[j];
                penalty += precisions[j] * coefficient * coefficient / 2;
            }
            return penalty;
        });
        int j = 0;
        for (Entry entry : entries) {
            for (int k = 0; k < entry.coefficients.length; k++) {
                entry.coefficients[k] += length * step[j++];
            }
        }
    }

    private void updateVariances(double[] mode, double[] posteriorVariances) {
        int j = 0;
        for (Entry entry : entries) {
            entry.squares = 0;
            entry.freedom = 0;
            for (int k = 0; k < entry.term.size(); k++, j++) {
                entry.squares += mode[j] * mode[j];
                entry.freedom += Math.max(0, 1 - posteriorVariances[j] / entry.variance);
            }
        }
        pools.values().forEach(Pool::update);
    }
}
