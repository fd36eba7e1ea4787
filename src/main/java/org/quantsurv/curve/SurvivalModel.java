package org.quantsurv.curve;

import java.util.List;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/** Gives each subject a survival curve. The library's own models are {@link FittedModel}s. */
@FunctionalInterface
public interface SurvivalModel {
    /**
     * Returns the curve of a subject whose covariates are laid out as in the training data.
     *
     * @throws BadInputException if the row has the wrong length or a value that the model cannot read
     */
    SurvivalCurve curve(double[] row);

    /** Returns the curve of each row, using every processor. */
    default List<SurvivalCurve> curves(double[][] rows) {
        return curves(rows, Execution.withDefaults());
    }

    /**
     * Returns the curve of each row. With more than one thread, the model must be thread-safe.
     *
     * @throws BadInputException as {@link #curve} does, with the row
     * @throws HeapTooSmallException if the curves would not fit in the heap
     */
    default List<SurvivalCurve> curves(double[][] rows, Execution execution) {
        if (rows.length > Parallel.ROWS_PER_TASK) {
            SurvivalCurve first = curveAt(rows, 0);
            // A model that gives everyone one curve holds it once.
            int knots = first == curveAt(rows, 1) ? 0 : first.times().length;
            Memory.require(
                    (2.0 * Double.BYTES * knots + 64) * rows.length,
                    "holding " + rows.length + " curves",
                    "score fewer rows at a time");
        }
        SurvivalCurve[] curves = new SurvivalCurve[rows.length];
        Parallel.overRows(execution, "scoring", rows.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                curves[i] = curveAt(rows, i);
            }
        });
        return List.of(curves);
    }

    private SurvivalCurve curveAt(double[][] rows, int i) {
        try {
            return curve(rows[i]);
        } catch (BadInputException e) {
            throw e.at(i, "rows[" + i + "]");
        }
    }
}
