package org.quantsurv.ipcw.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.Member;
import org.quantsurv.validation.internal.BrierScorer;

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

    /** Cross-validates the members, and gives a note for each that cannot be fitted. */
    List<Candidate> candidates(Consumer<String> notes) {
        List<Candidate> candidates = new ArrayList<>();
        if (settings.members().contains(Member.PORTNOY)) {
            add(Member.PORTNOY.label(), LinearMember.portnoy(knots), candidates, notes);
        }
        if (settings.members().contains(Member.PENG_HUANG)) {
            add(Member.PENG_HUANG.label(), LinearMember.pengHuang(knots), candidates, notes);
        }
        settings.extra().forEach((name, estimator) -> add(name, estimator, candidates, notes));
        return candidates;
    }

    static String leftOut(String name, IllegalArgumentException cause) {
        return "The member " + name + " was left out: " + cause.getMessage() + ".";
    }

    private void add(String name, Estimator<?> estimator, List<Candidate> candidates, Consumer<String> notes) {
        try {
            double[][][] outOfFold = OutOfFold.of(
                    folds,
                    fold -> estimator.fit(folds.training(fold)),
                    this::atScoredTimes,
                    "cross-validating " + name,
                    settings.execution());
            candidates.add(new Candidate(name, outOfFold, estimator::fit));
        } catch (IllegalArgumentException e) {
            notes.accept(leftOut(name, e));
        }
    }

    private double[] atScoredTimes(SurvivalCurve curve) {
        double[] atKnots = knots.read(curve);
        double[] survival = scorer.times();
        Arrays.setAll(survival, j -> knots.survivalAt(atKnots, survival[j]));
        return survival;
    }
}
