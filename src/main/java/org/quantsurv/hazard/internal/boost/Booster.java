package org.quantsurv.hazard.internal.boost;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.quantsurv.hazard.internal.boost.TermFinder.Offer;
import org.quantsurv.work.internal.Vectors;

/** Adds terms to the rows' hazards for as long as any gains more than chance would. */
final class Booster {
    // Bounds the cost of a curve.
    private static final int MOST_TERMS = 500;
    // On large data every round finds something, but each screening costs as much as a dozen searches.
    private static final int MOST_ROUNDS = 3;
    // Refitting is repeated until it has made about this many more steps, which is cheap where terms are few.
    private static final int EXTRA_REFITS = 16;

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

    /** Adds the best term that acts at all times, if there is one. */
    void addProportionalTerm() {
        finder.best(always, 0).ifPresent(offer -> add(offer.term().get()));
    }

    /** Boosts in rounds, each of which picks its windows anew, until one has no clear gain. */
    HazardRatios run() {
        for (int round = 0; round < MOST_ROUNDS && wantsMore(); round++) {
            if (round > 0) {
                adjustBaseline();
            }
            if (round() < 2 * Gains.CLEAR_EVIDENCE && !addInteraction()) {
                break;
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
        for (int sweep = 0; sweep < 2 + EXTRA_REFITS / terms.size(); sweep++) {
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
     * Adds terms where they gain most, or one window would learn what belongs to another. Gains seldom rise, so a
     * window is searched again only when its last gain is the largest. Returns the largest gain taken.
     */
    private double round() {
        Queue<Turn> turns =
                new PriorityQueue<>(Comparator.comparingDouble(Turn::lastGain).reversed());
        turns.add(new Turn(always, Double.POSITIVE_INFINITY));
        windows.best().forEach(window -> turns.add(new Turn(window, Double.MAX_VALUE)));
        double largest = 0;
        while (!turns.isEmpty() && wantsMore()) {
            Window window = turns.remove().window();
            Offer offer = finder.best(window, window.equals(always) ? 0 : windows.chance())
                    .orElse(null);
            if (offer != null) {
                if (turns.isEmpty() || offer.gain() >= turns.element().lastGain()) {
                    add(offer.term().get());
                    largest = Math.max(largest, offer.gain());
                }
                turns.add(new Turn(window, offer.gain()));
            }
        }
        return largest;
    }

    private boolean addInteraction() {
        Optional<HazardTree> tree = wantsMore() ? finder.bestInteraction(always) : Optional.empty();
        tree.ifPresent(this::add);
        return tree.isPresent();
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
