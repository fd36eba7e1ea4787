package org.quantsurv.validation;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;

/**
 * Measures any model on test data, or any estimator by cross-validation, beside Kaplan-Meier.
 *
 * <p>Scoring never goes past a {@linkplain FittedModel#horizon model's horizon}: the default times stop there, and the
 * result says so, while times that you choose are refused. A linear model's curve can end sooner, at the subject's last
 * estimable quantile. Scores, importance and effects hold it level from there, which overstates that subject's later
 * survival, and an evaluation's notes count such subjects. A model that states no horizon is scored as far as its
 * shortest curve. Case weights are frequencies. Instances are immutable.
 */
public final class Validation {
    private final @Nullable Times times;
    private final CensoringModel censoring;
    private final int folds;
    private final long seed;
    private final Execution execution;

    private Validation(@Nullable Times times, CensoringModel censoring, int folds, long seed, Execution execution) {
        this.times = times;
        this.censoring = censoring;
        this.folds = folds;
        this.seed = seed;
        this.execution = execution;
    }

    /**
     * Scores at 20 evenly spaced times from the 10th to the 80th percentile of observed time, with Kaplan-Meier
     * censoring weights from the scored data, and cross-validates in 5 folds.
     */
    public static Validation withDefaults() {
        return new Validation(null, CensoringModel.kaplanMeier(), 5, 1, Execution.withDefaults());
    }

    /** Scores at these times, in any order. */
    public Validation withTimes(double... times) {
        return new Validation(Times.chosen(times), censoring, folds, seed, execution);
    }

    /** Takes the weights from this model, fitted to the scored data. Its curves are read from several threads. */
    public Validation withCensoring(CensoringModel censoring) {
        return new Validation(times, Objects.requireNonNull(censoring, "censoring"), folds, seed, execution);
    }

    /** Takes the weights from the Kaplan-Meier censoring curve of other data, which the times must not go beyond. */
    public Validation withCensoringOf(SurvivalData training) {
        CensoringCurves curves = CensoringModel.kaplanMeier().fit(training);
        double end = KaplanMeier.withDefaults().fit(training).horizon();
        return withCensoring(scored -> (row, time) -> time > end ? 0 : curves.survivalAt(0, time));
    }

    /** Sets the number of folds for cross-validation. */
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

    /** Scores a model on data that it was not fitted to. The baseline is the test data's own Kaplan-Meier curve. */
    public Evaluation evaluate(SurvivalModel model, SurvivalData test) {
        requireRoom("scoring", test, rowBytes(test) + scoringBytes(test));
        SurvivalData rows = laidOutFor(model, test);
        SurvivalCurve baseline = KaplanMeier.withDefaults().fit(rows).curve();
        Times times = times(rows);
        times.requireWithin(Predictions.reach(baseline), "the last time in the test data");
        return Scoring.of(rows, i -> model.curve(rows.row(i)), heldTo(model), times, censoring, execution)
                .beside(List.of(baseline), new int[rows.size()]);
    }

    /**
     * Scores every subject with a model fitted to the other folds, and pools the predictions. The baseline is
     * Kaplan-Meier on the same folds.
     */
    public Evaluation crossValidate(Estimator<?> estimator, SurvivalData data) {
        // Each thread fits a copy of the data, and each fold keeps its weights and a Kaplan-Meier curve.
        double fitting = Math.min(folds, execution.threads()) * (rowBytes(data) + 100.0 * data.size());
        Memory.require(
                rowBytes(data) + 24.0 * folds * data.size() + Math.max(fitting, rowBytes(data) + scoringBytes(data)),
                "cross-validating " + data.size() + " rows in " + folds + " folds",
                "use fewer folds or rows, or raise the heap with -Xmx");
        FoldWeights split = FoldWeights.stratified(data, folds, seed);
        HeldOut heldOut = HeldOut.of(split);
        List<Fold> fitted = heldOut.forEachFold(execution, "cross-validation", k -> fit(estimator, split, k));
        List<SurvivalModel> models = fitted.stream().map(Fold::model).toList();
        List<SurvivalCurve> baselines = fitted.stream().map(Fold::baseline).toList();
        SurvivalData rows = heldOut.data();
        IntFunction<SurvivalCurve> curves = i -> models.get(heldOut.fold()[i]).curve(rows.row(i));
        double reach = baselines.stream().mapToDouble(Predictions::reach).min().orElseThrow();
        double heldTo = models.stream().mapToDouble(Validation::heldTo).min().orElseThrow();
        return Scoring.of(rows, curves, heldTo, times(rows).upTo(reach), censoring, execution)
                .beside(baselines, heldOut.fold());
    }

    /**
     * Returns each covariate's permutation importance, the largest first, from at most 2,000 subjects. On the training
     * data it shows what the model uses; on test data, what helps.
     */
    public List<Importance> importance(SurvivalModel model, SurvivalData data) {
        return explanation(model, data).importance(censoring);
    }

    /** Returns each covariate's effect on survival at the middle one of the times, averaged over 200 subjects. */
    public List<Effect> effects(SurvivalModel model, SurvivalData data) {
        return explanation(model, data).effects();
    }

    /**
     * Returns the curves of the subjects at these shares of the way from the lowest risk, 0, to the highest, 1. A higher
     * risk is a lower restricted mean up to the last of the times, ranked among 2,000 subjects.
     */
    public List<SurvivalCurve> curvesByRisk(SurvivalModel model, SurvivalData data, double... shares) {
        for (int k = 0; k < shares.length; k++) {
            Checks.within("shares[" + k + "]", shares[k], 0, 1);
        }
        return explanation(model, data).curvesByRisk(shares);
    }

    private Explanation explanation(SurvivalModel model, SurvivalData data) {
        requireRoom("explaining a model with", data, rowBytes(data));
        SurvivalData rows = laidOutFor(model, data);
        return new Explanation(model, heldTo(model), rows, times(rows), seed, execution);
    }

    /** Returns the size of a copy of the data, with the scratch space of sorting it. */
    private static double rowBytes(SurvivalData data) {
        return data.size() * (8.0 * data.covariateCount() + 80);
    }

    private double scoringBytes(SurvivalData data) {
        return Scoring.bytes(data.size(), times == null ? Times.COUNT : times.values().length, execution);
    }

    private static void requireRoom(String work, SurvivalData data, double bytes) {
        Memory.require(
                bytes, work + " " + data.size() + " rows", "raise the heap with -Xmx, or use fewer rows or times");
    }

    /** Without this, a linear model would be scored only as far as its frailest subject's curve, which says nothing. */
    private static double heldTo(SurvivalModel model) {
        return model instanceof FittedModel fitted ? fitted.horizon() : 0;
    }

    /** Returns the canonical rows, unless their columns' names show that the model would misread them. */
    private static SurvivalData laidOutFor(SurvivalModel model, SurvivalData data) {
        if (model instanceof FittedModel fitted && !reads(fitted, data)) {
            throw new IllegalArgumentException("the data must have the model's columns "
                    + fitted.encoding().columnNames() + ", but had "
                    + data.encoding().columnNames()
                    + "; read it with the model's encoding");
        }
        return data.canonical();
    }

    private static boolean reads(FittedModel model, SurvivalData data) {
        List<String> given = data.encoding().columnNames();
        List<String> expected = model.encoding().columnNames();
        boolean byPosition = given.size() == expected.size() && (isUnnamed(given) || isUnnamed(expected));
        return given.equals(expected) || byPosition || expected.isEmpty();
    }

    /** Tells the names that data from plain arrays get. */
    private static boolean isUnnamed(List<String> names) {
        return IntStream.range(0, names.size()).allMatch(j -> names.get(j).equals("x" + (j + 1)));
    }

    private Times times(SurvivalData data) {
        data.response().requireOnly("validation");
        return times == null ? Times.spanning(data) : times;
    }

    private record Fold(SurvivalModel model, SurvivalCurve baseline) {}

    private static Fold fit(Estimator<?> estimator, FoldWeights split, int fold) {
        SurvivalData training = split.training(fold);
        try {
            SurvivalModel model = estimator.fit(training);
            if (model instanceof FittedModel fitted && !reads(fitted, training)) {
                throw new IllegalArgumentException("the rows that the model uses give it the columns "
                        + fitted.encoding().columnNames() + " and not "
                        + training.encoding().columnNames()
                        + "; merge rare levels");
            }
            return new Fold(model, KaplanMeier.withDefaults().fit(training).curve());
        } catch (HeapTooSmallException shortage) {
            throw shortage;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "no model could be fitted without fold " + (fold + 1) + " of " + split.count() + ": "
                            + e.getMessage(),
                    e);
        }
    }
}
