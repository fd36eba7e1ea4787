package org.quantsurv.ipcw.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.CensoringChoice;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Attempt;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/**
 * The one set of folds, censoring weights and times on which every member is judged.
 *
 * @param scorer scores the {@link HeldOut} entries of the folds
 */
record CrossValidation(
        HeldOut heldOut, CensoringChoice censoring, BrierScorer scorer, TimeGrid knots, Settings settings) {
    private static final int FOLDS = 5;

    static CrossValidation of(SurvivalData sample, TimeGrid knots, Settings settings) {
        FoldWeights folds = FoldWeights.stratified(sample, FOLDS, settings.seed());
        CensoringChoice censoring =
                CensoringChoice.of(settings.censoring(), sample, settings.seed(), settings.execution());
        HeldOut heldOut = HeldOut.of(folds);
        BrierScorer scorer = BrierScorer.stabilised(
                heldOut.data(), curvesOf(censoring, heldOut.rows()), BrierScorer.grid(sample, knots.horizon()));
        return new CrossValidation(heldOut, censoring, scorer, knots, settings);
    }

    /** Cross-validates the members, and gives a note for each that cannot be fitted in some fold. */
    List<Candidate> candidates(Consumer<String> notes) {
        List<String> names = settings.names();
        SurvivalData sample = heldOut.folds().data();
        Execution execution = Memory.threadsThatFit(
                settings.execution(),
                FOLDS,
                Pilot.learningBytes(sample)
                        + (double) Double.BYTES * sample.size() * names.size() * scorer.times().length,
                "cross-validating the members on " + sample.size() + " rows",
                "use fewer covariates, or raise java -Xmx");
        List<List<Prediction>> entries = heldOut.predict(execution, "cross-validation", this::fitWithout);
        List<Candidate> candidates = new ArrayList<>();
        for (int m = 0; m < names.size(); m++) {
            int member = m;
            List<Prediction> own = entries.stream().map(all -> all.get(member)).toList();
            Optional<String> refusal =
                    own.stream().flatMap(p -> Stream.ofNullable(p.refusal())).findFirst();
            if (refusal.isPresent()) {
                notes.accept(
                        leftOut(names.get(m), "in the training rows of a cross-validation fold, " + refusal.get()));
            } else {
                candidates.add(new Candidate(
                        names.get(m), own.stream().map(Prediction::survival).toArray(double[][]::new)));
            }
        }
        return candidates;
    }

    /** Returns the members for the final fit to all rows, of which the folds may hold a sample. */
    Members membersOf(SurvivalData data) {
        boolean whole = data.size() == heldOut.folds().data().size();
        return new Members(
                data, () -> whole ? censoring.curves() : censoring.forRows(data).curves(), knots, settings);
    }

    static String leftOut(String name, String cause) {
        return "The member " + name + " was left out: " + cause + (cause.endsWith(".") ? "" : ".");
    }

    /** A member's survival for one row at the scored times, or why there is none. */
    private record Prediction(double[] survival, @Nullable String refusal) {
        static Prediction refused(String cause) {
            return new Prediction(new double[0], cause);
        }
    }

    /** Fits every member, and returns what each predicts for a row. */
    private IntFunction<List<Prediction>> fitWithout(int fold) {
        FoldWeights folds = heldOut.folds();
        int[] rows = Vectors.wherePositive(folds.trainingCounts(fold));
        Members members = new Members(folds.training(fold), () -> curvesOf(censoring, rows), knots, settings);
        List<IntFunction<Prediction>> fitted = settings.names().stream()
                .map(name -> Attempt.or(() -> predictor(members.fit(name)), cause -> row -> Prediction.refused(cause)))
                .toList();
        return row -> fitted.stream().map(member -> member.apply(row)).toList();
    }

    private IntFunction<Prediction> predictor(SurvivalModel model) {
        double[] times = scorer.times();
        return row -> Attempt.or(
                () -> new Prediction(
                        knots.readAt(model.curve(heldOut.folds().data().row(row)), times), null),
                Prediction::refused);
    }

    private static CensoringCurves curvesOf(CensoringChoice censoring, int[] rows) {
        return (row, time) -> censoring.curves().survivalAt(rows[row], time);
    }
}
