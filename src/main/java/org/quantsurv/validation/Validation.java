package org.quantsurv.validation;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.PastHorizonException;
import org.quantsurv.error.ShortFollowUpException;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;

/**
 * Measures any model on test data, or any estimator by cross-validation, beside Kaplan-Meier.
 *
 * <p>Scoring never goes past a {@linkplain FittedModel#horizon model's horizon}: the default times stop there, and the
 * result says so, while times that you choose are refused. A linear model's curve can end sooner, at the subject's last
 * estimable quantile. Scores, importance and effects hold it level from there, which overstates that subject's later
 * survival, and an evaluation's notes count such subjects. A model that states no horizon is scored as far as its
 * shortest curve.
 *
 * <p>Nor does it go to a time that some group of subjects never reaches. A model that cannot take a gap is given the
 * data's imputed value instead, and the notes say so. Instances are immutable.
 */
public final class Validation {
    private final @Nullable Times times;
    private final @Nullable CensoringModel censoring;
    private final int folds;
    private final long seed;
    private final Execution execution;

    private Validation(
            @Nullable Times times, @Nullable CensoringModel censoring, int folds, long seed, Execution execution) {
        this.times = times;
        this.censoring = censoring;
        this.folds = folds;
        this.seed = seed;
        this.execution = execution;
    }

    /**
     * Scores at 20 evenly spaced times from the 10th to the 80th percentile of observed time, with the censoring model
     * that suits the scored data best, and cross-validates in 5 folds.
     */
    public static Validation withDefaults() {
        return new Validation(null, null, 5, 1, Execution.withDefaults());
    }

    /**
     * Scores at these times, in any order.
     *
     * @throws BadInputException if there are none, or one is negative or not finite
     */
    public Validation withTimes(double... times) {
        return new Validation(Times.chosen(times), censoring, folds, seed, execution);
    }

    /**
     * Takes the weights from this model, fitted to the scored data. Its curves are read from several threads. Kaplan-Meier
     * assumes that every group is censored alike, so with it a time that one never reaches gets a note, not a refusal.
     */
    public Validation withCensoring(CensoringModel censoring) {
        return new Validation(times, Objects.requireNonNull(censoring, "censoring"), folds, seed, execution);
    }

    /**
     * Takes the weights from the Kaplan-Meier censoring curve of other data, which the times must not go beyond.
     *
     * @throws NoFitException if Kaplan-Meier cannot be fitted to that kind of response
     */
    public Validation withCensoringOf(SurvivalData training) {
        CensoringCurves curves = CensoringModel.kaplanMeier().fit(training);
        double end = KaplanMeier.withDefaults().fit(training).horizon();
        return withCensoring(new OtherCensoring((row, time) -> time > end ? 0 : curves.survivalAt(0, time)));
    }

    /**
     * Sets the number of folds for cross-validation.
     *
     * @throws BadInputException if it is below 2
     */
    public Validation withFolds(int folds) {
        return new Validation(times, censoring, Checks.atLeast("folds", folds, 2), seed, execution);
    }

    /** Sets the seed of the folds, subsamples and permutations. */
    public Validation withSeed(long seed) {
        return new Validation(times, censoring, folds, seed, execution);
    }

    /** Sets where the work runs. */
    public Validation withExecution(Execution execution) {
        return new Validation(times, censoring, folds, seed, Objects.requireNonNull(execution, "execution"));
    }

    /**
     * Scores a model on data that it was not fitted to. The baseline is the test data's own Kaplan-Meier curve.
     *
     * @throws BadInputException if the data do not have the model's columns
     * @throws PastHorizonException if a chosen time is past the model's curves or the data's follow-up
     * @throws ShortFollowUpException if some group never reaches a chosen time
     * @throws NoFitException if the response is of a kind that cannot be scored, or a given censoring model has no fit
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public Evaluation evaluate(SurvivalModel model, SurvivalData test) {
        requireRoom("scoring", test, rowBytes(test) + scoringBytes(test));
        SurvivalData rows = Replication.copiesAsOne(test);
        List<Predictor> predictor = List.of(Predictor.of(model, rows));
        Times times = times(rows);
        SurvivalCurve baseline = KaplanMeier.withDefaults().fit(rows).curve();
        times.requireWithin(Predictions.reach(baseline), "the last time in the test data");
        return Scoring.of(rows, predictor, new int[rows.size()], weighting(rows, times), execution)
                .beside(List.of(baseline));
    }

    /**
     * Scores every subject with a model fitted to the other folds, and pools the predictions. The baseline is
     * Kaplan-Meier on the same folds.
     *
     * @throws BadInputException as {@link #fitFolds} does
     * @throws NoFitException as {@link #fitFolds} does
     * @throws PastHorizonException if a chosen time is past the curves or some group's follow-up
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public Evaluation crossValidate(Estimator<?> estimator, SurvivalData data) {
        return fitFolds(estimator, data).evaluation();
    }

    /**
     * Fits a model without each of the {@link org.quantsurv.data.Folds}, for both scores and importance. Whatever else
     * the estimator throws passes through unchanged.
     *
     * @throws BadInputException if there are more folds than subjects, or a setting does not suit a fold
     * @throws NoFitException if the subjects outside some fold allow no fit
     * @throws PastHorizonException if a chosen time is past the follow-up of a fold or of some group
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public CrossValidation fitFolds(Estimator<?> estimator, SurvivalData data) {
        // Each thread fits a copy of the data, and each fold keeps its weights and a Kaplan-Meier curve.
        double fitting = Math.min(folds, execution.threads()) * (rowBytes(data) + 100.0 * data.size());
        Memory.require(
                rowBytes(data) + 24.0 * folds * data.size() + Math.max(fitting, rowBytes(data) + scoringBytes(data)),
                "cross-validating " + data.size() + " rows in " + folds + " folds",
                "use fewer folds or rows, or raise the heap with -Xmx");
        FoldWeights split = FoldWeights.stratified(Replication.copiesAsOne(data), folds, seed);
        Weighting weighting = weighting(split.data(), times(split.data()));
        HeldOut heldOut = HeldOut.of(split);
        List<Fold> fitted = heldOut.forEachFold(execution, "cross-validation", k -> Fold.without(k, split, estimator));
        return new CrossValidation(heldOut, fitted, weighting, seed, execution);
    }

    /**
     * Returns each covariate's permutation importance, the largest first, from about 2,000 subjects. They must be
     * subjects that the model was not fitted to, or noise that it has learnt will look important. Without such data, use
     * {@link CrossValidation#importance}.
     *
     * @throws BadInputException if the data do not have the model's columns
     * @throws PastHorizonException if a chosen time is past the model's curves or some group's follow-up
     * @throws NoFitException as {@link #evaluate} does
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public List<Importance> importance(SurvivalModel model, SurvivalData test) {
        requireRoom("explaining a model with", test, rowBytes(test) + Weighting.BYTES_PER_ROW * test.size());
        SurvivalData rows = Replication.copiesAsOne(test);
        return Shuffling.of(rows, List.of(Predictor.of(model, rows)), k -> rows, seed, execution)
                .importance(weighting(rows, times(rows)));
    }

    /**
     * Returns each covariate's effect on survival at the middle one of the times, averaged over 200 subjects.
     *
     * @throws BadInputException if the data do not have the model's columns
     * @throws PastHorizonException if that time was chosen, and is past the model's curves
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public List<Effect> effects(SurvivalModel model, SurvivalData data) {
        return explanation(model, data).effects();
    }

    /**
     * Returns the curves of the subjects at these shares of the way from the lowest risk, 0, to the highest, 1. A higher
     * risk is a lower restricted mean up to the last of the times, ranked among 2,000 subjects.
     *
     * @throws BadInputException if a share is not from 0 to 1, or the data do not have the model's columns
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public List<SurvivalCurve> curvesByRisk(SurvivalModel model, SurvivalData data, double... shares) {
        for (int k = 0; k < shares.length; k++) {
            Checks.within("shares[" + k + "]", shares[k], 0, 1);
        }
        return explanation(model, data).curvesByRisk(shares);
    }

    private Explanation explanation(SurvivalModel model, SurvivalData data) {
        requireRoom("explaining a model with", data, rowBytes(data));
        SurvivalData rows = data.canonical();
        return new Explanation(Predictor.of(model, rows), rows, times(rows), seed, execution);
    }

    private Weighting weighting(SurvivalData rows, Times wanted) {
        return Weighting.of(censoring, rows, wanted, seed, execution);
    }

    /** Returns the size of a copy of the data, with the scratch space of sorting it. */
    private static double rowBytes(SurvivalData data) {
        return data.size() * (8.0 * data.encoding().covariates().size() + 80);
    }

    private double scoringBytes(SurvivalData data) {
        return Scoring.bytes(data.size(), times == null ? Times.COUNT : times.values().length, execution);
    }

    private static void requireRoom(String work, SurvivalData data, double bytes) {
        Memory.require(
                bytes, work + " " + data.size() + " rows", "raise the heap with -Xmx, or use fewer rows or times");
    }

    private Times times(SurvivalData data) {
        data.response().requireOnly("validation");
        return times == null ? Times.spanning(data) : times;
    }

    private record OtherCensoring(CensoringCurves curves) implements CensoringModel {
        @Override
        public CensoringCurves fit(SurvivalData scored) {
            return curves;
        }

        @Override
        public String name() {
            return "kaplan-meier of other data";
        }
    }
}
