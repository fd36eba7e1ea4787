package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.Estimator;

/**
 * The held-out accuracy of the tuned kernel estimators. An argument that names a CSV file cross-validates all three on
 * it. A number, or "churn" and a number, fits CKQR to that many simulated rows by each route that suits them.
 */
public final class KernelStudy {
    private static final int MOST_EXACT_ROWS = 4000;

    private KernelStudy() {}

    public static void main(String[] arguments) throws IOException {
        for (String argument : arguments) {
            if (argument.endsWith(".csv")) {
                compareSchemes(AccuracyCase.of(Path.of(argument)));
            } else {
                compareRoutes(argument);
            }
        }
    }

    private static void compareSchemes(AccuracyCase problem) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %.4f | %.4f | %.4f |%n",
                problem.name(),
                problem.scoreOf(problem.predict(Ckqr.withDefaults())),
                problem.scoreOf(problem.predict(KernelPortnoy.withDefaults())),
                problem.scoreOf(problem.predict(KernelPengHuang.withDefaults())));
    }

    private static void compareRoutes(String size) {
        int rows = Integer.parseInt(size.replace("churn", ""));
        Simulation simulation = size.startsWith("churn") ? Simulation.CHURN : Simulation.TEN_COVARIATES;
        AccuracyCase problem = AccuracyCase.of(simulation, rows, 1);
        if (rows <= MOST_EXACT_ROWS) {
            print(size + " | exact", problem, Ckqr.withDefaults());
        }
        print(size + " | low-rank", problem, Ckqr.withDefaults().withExactLimit(0));
    }

    private static void print(String label, AccuracyCase problem, Estimator<?> estimator) {
        AccuracyCase.Predictions predictions = problem.predict(estimator);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.4f | %.4f |%n",
                label,
                problem.brier(predictions.survival()),
                problem.scoreOf(predictions));
    }
}
