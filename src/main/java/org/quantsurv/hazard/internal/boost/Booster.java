package org.quantsurv.hazard.internal.boost;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.quantsurv.work.internal.Vectors;

/** Adds terms to the rows' hazards for as long as any gains more than chance would. */
final class Booster {
    // Bounds the cost of a curve.
    private static final int MOST_TERMS = 500;
    // Enough that screening for windows takes a small share of the time.
    private static final int TERMS_PER_ROUND = 16;

    private record Turn(Window window, double lastGain) {}

    private final TrainingRows rows;
    private final BooleanSupplier enough;
    private final TermFinder finder;
    private final WindowFinder windows;
    private final Refitting refitting;
    private final Window always;
    private final double[] baseline;
    private final List<HazardTerm> terms = new ArrayList<>();
    private boolean stopped;

    /** Takes a question to ask after each term, whose answer can end the work early. */
    Booster(TrainingRows rows, BooleanSupplier enough) {
        this.rows = rows;
        this.enough = enough;
        finder = new TermFinder(rows);
        windows = new WindowFinder(rows);
        refitting = new Refitting(rows);
        always = new Window(0, rows.intervals());
        baseline = new double[rows.intervals()];
    }

    /** Boosts in rounds, each of which picks its windows anew. */
    HazardRatios run() {
        for (int before = -1; terms.size() > before && wantsMore(); ) {
            if (before >= 0) {
                adjustBaseline();
            }
            before = terms.size();
            round();
            if (terms.size() == before) {
                finder.bestInteraction(always).ifPresent(this::add);
            }
        }
        if (!stopped && !terms.isEmpty()) {
            finish();
        }
        return new HazardRatios(List.of(rows.bins()), baseline, terms);
    }

    private boolean wantsMore() {
        return !stopped && terms.size() < MOST_TERMS;
    }

    /** Refits every term twice, or more often where there are few, and then adds the groups' profiles. */
    private void finish() {
        for (int sweep = 0; sweep < 2 + TERMS_PER_ROUND / terms.size(); sweep++) {
            terms.replaceAll(refitting::refit);
            adjustBaseline();
        }
        for (int covariate : groupsThatVaryInTime()) {
            if (wantsMore()) {
                terms.addAll(refitting.profiles(covariate));
            }
        }
    }

    /**
     * Adds terms in whichever window gains most, or one window would learn what belongs to another. Gains seldom rise,
     * so a window is searched again only when its last gain is the largest.
     */
    private void round() {
        Queue<Turn> turns =
                new PriorityQueue<>(Comparator.comparingDouble(Turn::lastGain).reversed());
        turns.add(new Turn(always, Double.POSITIVE_INFINITY));
        windows.best().forEach(window -> turns.add(new Turn(window, Double.MAX_VALUE)));
        int end = terms.size() + TERMS_PER_ROUND;
        while (!turns.isEmpty() && terms.size() < end && wantsMore()) {
            Window window = turns.remove().window();
            finder.best(window, window.equals(always) ? 0 : windows.chance()).ifPresent(offer -> {
                if (turns.isEmpty() || offer.gain() >= turns.element().lastGain()) {
                    add(offer.term().get());
                }
                turns.add(new Turn(window, offer.gain()));
            });
        }
    }

    /** Returns the rows' hazards to their start. */
    void undo() {
        terms.forEach(term -> rows.add(-1, term));
        if (Vectors.norm(baseline) > 0) {
            rows.add(-1, baseline);
        }
    }

    private void add(HazardTerm term) {
        rows.add(1, term);
        terms.add(term);
        stopped = enough.getAsBoolean();
    }

    private void adjustBaseline() {
        Vectors.addScaled(baseline, 1, refitting.baseline());
    }

    /** Returns the categories and two-valued numbers whose effects have proved to change with time. */
    private int[] groupsThatVaryInTime() {
        return terms.stream()
                .filter(term -> !term.window().equals(always))
                .mapToInt(HazardTerm::covariate)
                .filter(covariate -> rows.bins()[covariate].cuts().length <= 1)
                .distinct()
                .toArray();
    }
}
