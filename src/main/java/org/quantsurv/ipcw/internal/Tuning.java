package org.quantsurv.ipcw.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.internal.Parallel;

/** The one set of folds, censoring weights and times on which every member is tuned and judged. */
record Tuning(
        Folds folds,
        CensoringModel censoring,
        CensoringCurves curves,
        BrierScorer scorer,
        Knots knots,
        Settings settings) {
    private static final int FOLDS = 5;

    static Tuning of(SurvivalData sample, Knots knots, Settings settings) {
        Folds folds = Folds.stratified(sample, FOLDS, settings.seed());
        CensoringModel censoring = settings.censoring() != null
                ? settings.censoring()
                : CensoringChoice.choose(folds, settings.execution());
        CensoringCurves curves = censoring.fit(sample);
        BrierScorer scorer = BrierScorer.stabilised(sample, curves, BrierScorer.grid(sample, knots.horizon()));
        return new Tuning(folds, censoring, curves, scorer, knots, settings);
    }

    /** Cross-validates the members, and gives a note for each that cannot be fitted in some fold. */
    List<Candidate> candidates(Consumer<String> notes) {
        List<List<Attempt>> byFold =
                Parallel.map(settings.execution(), "cross-validation", folds.count(), this::attempt);
        List<Candidate> candidates = new ArrayList<>();
        for (String name : settings.names()) {
            int m = settings.names().indexOf(name);
            List<Attempt> attempts = byFold.stream().map(fold -> fold.get(m)).toList();
            attempts.stream()
                    .map(Attempt::failure)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresentOrElse(
                            failure -> notes.accept(leftOut(name, failure)),
                            () -> candidates.add(new Candidate(
                                    name,
                                    attempts.stream().map(Attempt::survival).toArray(double[][][]::new))));
        }
        return candidates;
    }

    /** Returns the members for the final fit to all rows, of which the folds may hold a sample. */
    Members membersOf(SurvivalData data) {
        return new Members(
                data, () -> data.size() == folds.data().size() ? curves : censoring.fit(data), knots, settings);
    }

    static String leftOut(String name, IllegalArgumentException cause) {
        return "The member " + name + " was left out: " + cause.getMessage() + ".";
    }

    /** One member's predictions for one fold, or why there are none. */
    private record Attempt(double[][] survival, @Nullable IllegalArgumentException failure) {}

    private List<Attempt> attempt(int fold) {
        double[] weights = folds.trainingWeights(fold);
        int[] rows =
                IntStream.range(0, weights.length).filter(i -> weights[i] > 0).toArray();
        CensoringCurves ofTraining = (row, time) -> curves.survivalAt(rows[row], time);
        Members members = new Members(folds.training(fold), () -> ofTraining, knots, settings);
        List<Attempt> attempts = new ArrayList<>();
        for (String name : settings.names()) {
            Parallel.checkInterrupted();
            try {
                attempts.add(new Attempt(knots.predict(members.fit(name), folds, fold, scorer.times()), null));
            } catch (IllegalArgumentException e) {
                attempts.add(new Attempt(new double[0][], e));
            }
        }
        return attempts;
    }
}
