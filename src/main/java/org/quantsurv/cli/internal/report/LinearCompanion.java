package org.quantsurv.cli.internal.report;

import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.work.Execution;

/** Coefficient paths for the report of a model that has none, from a linear fit of bounded size to the same data. */
final class LinearCompanion {
    private static final int MOST_COLUMNS = 50;
    private static final int MOST_ROWS = 20_000;
    private static final int MOST_CELLS = 100_000;
    private static final int REPLICATES = 100;

    private LinearCompanion() {}

    static Markup of(SurvivalData data, long seed, Execution execution) {
        if (data.covariateCount() > MOST_COLUMNS) {
            throw new BadInputException(
                    "covariates",
                    data.covariateCount(),
                    "the covariates make " + data.covariateCount() + " columns, and this part is drawn for at most "
                            + MOST_COLUMNS);
        }
        SurvivalData complete = data.completeRows().canonical();
        SurvivalData rows = complete.sample(Math.min(MOST_ROWS, MOST_CELLS / data.covariateCount()), seed);
        LinearModel model = PengHuang.withDefaults()
                .withReplicates(REPLICATES)
                .withSeed(seed)
                .withExecution(execution)
                .resample(rows)
                .model();
        String sample =
                rows.size() < complete.size() ? "a sample of " + Numerals.count(rows.subjectCount()) + " of " : "";
        String which =
                complete.subjectCount() < data.subjectCount() ? " subjects with no missing covariate" : " subjects";
        return Markup.join(
                Html.paragraph("The model above has no coefficients. These come from a linear Peng–Huang regression of "
                        + sample + "the " + Numerals.count(complete.subjectCount()) + which
                        + ". It is only a summary, and may miss nonlinear effects and interactions."),
                Coefficients.of(model));
    }
}
