package org.quantsurv.hazard.internal.transformation;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.RidgeSystem;
import org.quantsurv.work.internal.Vectors;

/**
 * The likelihood of a transformation model, a(T) = f(x) + e, for times grouped into the intervals of a {@link TimeGrid}
 * (Prentice and Gloeckler 1978, Biometrics 34, 57-67, for extreme-value errors).
 *
 * <p>Let H be the cumulative hazard of e, and a_k the value of a at the start of interval k. For a row in that interval
 * write L = H(a_k - f) and U = H(a_k+1 - f). The row adds its case weight times
 *
 * <pre>
 * -L + log(1 - exp(L - U))   if it is an event, which is the log of the chance of its interval;
 * -L - s (U - L)             if it is censored a share s of the way through.
 * </pre>
 *
 * <p>The edges a_k are parameters too, and are profiled out of every Newton step.
 */
final class GroupedLikelihood implements Likelihood {
    private static final int MOST_HALVINGS = 20;
    private static final int MOST_EDGE_STEPS = 100;
    private static final double CONVERGED = 0.1;
    private static final double EXTREME_LEVEL = 1e-12;
    // A fit so extreme that an interval has no chance at all would have no derivatives to come back by.
    private static final double LEAST_HAZARD = 1e-100;
    private static final double ROUNDING = 1e-15;
    private static final double EDGE_RIDGE = 1e-9;
    // How far outside the finite edges the two infinite ones are drawn: twice the mean of an exponential tail.
    private static final double TAIL_WIDTH = 2;

    private final SurvivalData data;
    private final Link link;
    private final int[] interval;
    private final double[] share;
    private final int lastFinite;
    private Point point;

    /** Starts from Kaplan-Meier, with every fitted value 0. */
    GroupedLikelihood(SurvivalData data, TimeGrid grid, Link link) {
        this(data, grid, link, new double[data.size()]);
    }

    private GroupedLikelihood(SurvivalData data, TimeGrid grid, Link link, double[] fitted) {
        this.data = data;
        this.link = link;
        interval = new int[data.size()];
        share = new double[data.size()];
        double[] marginal = grid.marginal();
        lastFinite = marginal[grid.count() - 1] > 0 ? grid.count() : grid.count() - 1;
        for (int i = 0; i < interval.length; i++) {
            double position = grid.position(data.time(i));
            interval[i] = grid.interval(position, data.event(i));
            share[i] = interval[i] < lastFinite ? position - interval[i] : 0;
        }
        double[] edges = new double[grid.count() + 1];
        edges[0] = Double.NEGATIVE_INFINITY;
        for (int edge = 1; edge < edges.length; edge++) {
            double level = Math.max(EXTREME_LEVEL, Math.min(1 - EXTREME_LEVEL, 1 - marginal[edge - 1]));
            edges[edge] = Math.max(link.quantile(level), edges[edge - 1] + EDGE_RIDGE);
        }
        point = new Point(edges, fitted);
    }

    /** Returns the likelihood at these fitted values, with the edges that suit them best. */
    static GroupedLikelihood given(SurvivalData data, TimeGrid grid, Link link, double[] fitted) {
        GroupedLikelihood likelihood = new GroupedLikelihood(data, grid, link, fitted.clone());
        double[] unchanged = new double[fitted.length];
        double before = Double.NEGATIVE_INFINITY;
        for (int step = 0; step < MOST_EDGE_STEPS && likelihood.point.logLikelihood > before + CONVERGED; step++) {
            before = likelihood.point.logLikelihood;
            likelihood.advance(unchanged, length -> 0);
        }
        return likelihood;
    }

    double logLikelihood() {
        return point.logLikelihood;
    }

    /** Returns the fitted transformation a at each edge. */
    double[] edges() {
        double[] edges = point.edges.clone();
        int last = edges.length - 1;
        edges[0] = edges[1] - TAIL_WIDTH;
        if (last > lastFinite) {
            edges[last] = edges[last - 1] + (link == Link.PROPORTIONAL_ODDS ? TAIL_WIDTH : TAIL_WIDTH / 4);
        }
        return edges;
    }

    @Override
    public double[] scores() {
        return point.scores;
    }

    @Override
    public double[] curvatures() {
        return point.curvatures;
    }

    /** Returns a quadratic likelihood of the log of each row's spread of errors, apart from its location. */
    Likelihood ofSpread() {
        double[] perSubject = new double[interval.length];
        Arrays.setAll(perSubject, i -> 1 / data.weight(i));
        double[] location = Vectors.product(point.scores, perSubject);
        double[] spread = point.spreadScores.clone();
        double overlap = Vectors.dot(spread, location) / (Vectors.dot(point.scores, location) + Double.MIN_NORMAL);
        Vectors.addScaled(spread, -overlap, point.scores);
        double information = Vectors.dot(spread, Vectors.product(spread, perSubject));
        double total = Vectors.sum(point.curvatures);
        return new Quadratic(spread, Vectors.scaled(point.curvatures, total > 0 ? information / total : 0));
    }

    @Override
    public Expansion expand(double[][] features) {
        Expansion expansion = Likelihood.super.expand(features);
        RidgeSystem system = point.edgeSystem();
        double[][] coupling = new double[features.length][];
        Arrays.setAll(coupling, j -> system.whiten(point.coupling(features[j])));
        Columns.addProducts(expansion.gradient(), coupling, system.whiten(point.edgeScores));
        Columns.addGram(expansion.information(), coupling, Vectors.filled(point.edges.length, -1));
        return expansion;
    }

    @Override
    public double advance(double[] change, DoubleUnaryOperator penalty) {
        double[] edgeGradient = point.coupling(change);
        Vectors.addScaled(edgeGradient, 1, point.edgeScores);
        double[] edgeChange = point.edgeSystem().solve(edgeGradient);
        double length = 1;
        for (int halving = 0; halving < MOST_HALVINGS; halving++, length /= 2) {
            double[] edges = point.edges.clone();
            double[] fitted = point.fitted.clone();
            Vectors.addScaled(edges, length, edgeChange);
            Vectors.addScaled(fitted, length, change);
            Point trial = new Point(edges, fitted);
            if (trial.logLikelihood - penalty.applyAsDouble(length) >= point.logLikelihood - penalty.applyAsDouble(0)) {
                point = trial;
                return length;
            }
        }
        return 0;
    }

    /** The likelihood and its derivatives at given edges and fitted values. */
    private final class Point {
        final double[] edges;
        final double[] fitted;
        final double[] scores = new double[interval.length];
        final double[] spreadScores = new double[interval.length];
        final double[] curvatures = new double[interval.length];
        final double[] upperCoupling = new double[interval.length]; // the rest of a row's curvature is the lower edge's
        final double[] edgeScores;
        final double[][] edgeInformation;
        double logLikelihood;

        Point(double[] edges, double[] fitted) {
            this.edges = edges;
            this.fitted = fitted;
            edgeScores = new double[edges.length];
            edgeInformation = new double[edges.length][edges.length];
            double[] lower = new double[3];
            double[] upper = new double[3];
            for (int i = 0; i < interval.length; i++) {
                link.hazards(edges[interval[i]] - fitted[i], lower);
                link.hazards(edges[interval[i] + 1] - fitted[i], upper);
                addRow(i, lower, upper);
            }
            boolean ordered = IntStream.rangeClosed(1, lastFinite).allMatch(edge -> edges[edge] > edges[edge - 1]);
            if (!ordered || !Double.isFinite(Vectors.sum(curvatures))) {
                logLikelihood = Double.NEGATIVE_INFINITY;
            }
        }

        /** Adds a row whose log-likelihood is a function of the cumulative hazards at its two edges. */
        private void addRow(int i, double[] lower, double[] upper) {
            double weight = data.weight(i);
            double byUpper = -share[i];
            double bend = 0;
            if (data.event(i) && interval[i] < lastFinite) {
                double hazard = Math.max(upper[0] - lower[0], ROUNDING * lower[0] + LEAST_HAZARD);
                double chance = hazard < 1e-5 ? hazard * (1 - hazard / 2) : 1 - Math.exp(-hazard);
                byUpper = (1 - chance) / chance;
                bend = weight * byUpper / chance;
                logLikelihood += weight * (Math.log(chance) - lower[0]);
            } else {
                logLikelihood -= weight * (lower[0] + share[i] * (upper[0] - lower[0]));
            }
            double byLower = -1 - byUpper;
            addDerivatives(
                    i,
                    weight * byLower * lower[1],
                    weight * byUpper * upper[1],
                    bend * lower[1] * lower[1] - weight * byLower * lower[2],
                    bend * upper[1] * upper[1] - weight * byUpper * upper[2],
                    -bend * lower[1] * upper[1]);
        }

        /** Adds a row's derivatives, and minus its second derivatives, in its lower and upper edge. */
        private void addDerivatives(int i, double lower, double upper, double lower2, double upper2, double mixed) {
            int c = interval[i];
            edgeScores[c] += lower;
            edgeScores[c + 1] += upper;
            edgeInformation[c][c] += lower2;
            edgeInformation[c + 1][c + 1] += upper2;
            edgeInformation[c + 1][c] += mixed;
            scores[i] = -lower - upper;
            spreadScores[i] = (c == 0 ? 0 : lower * (fitted[i] - edges[c])) + upper * (fitted[i] - edges[c + 1]);
            curvatures[i] = Math.max(0, lower2 + upper2 + 2 * mixed);
            upperCoupling[i] = upper2 + mixed;
        }

        /** Returns how each edge's score grows as the fitted values move along a column. */
        double[] coupling(double[] column) {
            double[] coupling = new double[edges.length];
            for (int i = 0; i < interval.length; ) {
                int c = interval[i];
                double both = 0;
                double upper = 0;
                for (; i < interval.length && interval[i] == c; i++) { // rows come in order of time
                    both += curvatures[i] * column[i];
                    upper += upperCoupling[i] * column[i];
                }
                coupling[c] += both - upper;
                coupling[c + 1] += upper;
            }
            return coupling;
        }

        RidgeSystem edgeSystem() {
            return new RidgeSystem(edgeInformation, Vectors.filled(edges.length, EDGE_RIDGE));
        }
    }
}
