package org.quantsurv.censoring.internal;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.Execution;

/**
 * Censoring curves that depend on the covariates. Each row's comes from a fit to the other folds, and is at least a
 * tenth of Kaplan-Meier's, which bounds the weights.
 *
 * @param estimator what to fit to the censoring times, given where its curves will be read
 */
public record CrossFittedCensoring(String name, Function<TimeGrid, Estimator<?>> estimator) implements CensoringModel {
    @Override
    public CensoringCurves fit(SurvivalData data) {
        SurvivalData rows = data.canonical();
        if (IntStream.range(0, rows.size()).allMatch(rows::event)) {
            return CensoringModel.kaplanMeier().fit(rows);
        }
        CensoringProblem problem =
                CensoringProblem.of(rows, 1, Execution.withDefaults().withThreads(1));
        try {
            return CovariateCensoring.inOrderOf(
                    data, problem.curves(problem.crossFit(estimator.apply(problem.knots()))));
        } catch (NoFitException e) {
            throw new NoFitException(
                    e.reason(),
                    "the censoring model " + name + ", whose events are the censorings, failed in a fold: "
                            + e.getMessage());
        }
    }
}
