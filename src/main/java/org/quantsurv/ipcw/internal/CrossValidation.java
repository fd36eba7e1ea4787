package org.quantsurv.ipcw.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.validation.internal.HeldOut;
import org.quantsurv.work.internal.Parallel;

/**
 * The one set of folds, censoring weights and times on which every member is judged.
 *
 * @param scorer scores the {@link HeldOut} entries of the folds
 */
record CrossValidation(
        FoldWeights folds, CensoringChoice censoring, BrierScorer scorer, Knots knots, Settings settings) {
    private static final int FOLDS = 5;

    static CrossValidation of(SurvivalData sample, Knots knots, Settings settings) {
        FoldWeights folds = FoldWeights.stratified(sample, FOLDS, settings.seed());
        CensoringChoice censoring = settings.censoring() != null
                ? CensoringChoice.of(settings.censoring(), folds)
                : CensoringChoice.best(folds, settings.seed(), settings.execution());
        HeldOut heldOut = HeldOut.of(folds);
        BrierScorer scorer = BrierScorer.stabilised(
                heldOut.data(), curvesOf(censoring, heldOut.rows()), BrierScorer.grid(sample, knots.horizon()));
        return new CrossValidation(folds, censoring, scorer, knots, settings);
    }

    /** Cross-validates the members, and gives a note for each that cannot be fitted in some fold. */
    List<Candidate> candidates(Consumer<String> notes) {
        List<FoldResult> results = Parallel.map(settings.execution(), "cross-validation", folds.count(), this::run);
        List<Candidate> candidates = new ArrayList<>();
        for (String name : settings.names()) {
            Optional<String> refusal = results.stream()
                    .flatMap(result -> Stream.ofNullable(result.refusals().get(name)))
                    .findFirst();
            if (refusal.isPresent()) {
                notes.accept(leftOut(name, "in the training rows of a cross-validation fold, " + refusal.get()));
            } else {
                Stream<double[]> entries = results.stream()
                        .flatMap(result -> Arrays.stream(result.survival().get(name)));
                candidates.add(new Candidate(name, entries.toArray(double[][]::new)));
            }
        }
        return candidates;
    }

    /** Returns the members for the final fit to all rows, of which the folds may hold a sample. */
    Members membersOf(SurvivalData data) {
        boolean whole = data.size() == folds.data().size();
        return new Members(
                data, () -> whole ? censoring.curves() : censoring.model().fit(data), knots, settings);
    }

    static String leftOut(String name, String cause) {
        return "The member " + name + " was left out: " + cause + (cause.endsWith(".") ? "" : ".");
    }

    /** By member, its predictions for a fold's held-out rows or why there are none. */
    private record FoldResult(Map<String, double[][]> survival, Map<String, String> refusals) {}

    private FoldResult run(int fold) {
        double[] weights = folds.trainingWeights(fold);
        int[] rows =
                IntStream.range(0, weights.length).filter(i -> weights[i] > 0).toArray();
        Members members = new Members(folds.training(fold), () -> curvesOf(censoring, rows), knots, settings);
        FoldResult result = new FoldResult(new HashMap<>(), new HashMap<>());
        for (String name : settings.names()) {
            Parallel.checkInterrupted();
            Attempt.of(
                            () -> knots.predict(members.fit(name), folds, fold, scorer.times()),
                            cause -> result.refusals().put(name, cause))
                    .ifPresent(survival -> result.survival().put(name, survival));
        }
        return result;
    }

    private static CensoringCurves curvesOf(CensoringChoice censoring, int[] rows) {
        return (row, time) -> censoring.curves().survivalAt(rows[row], time);
    }
}
