package org.quantsurv.data;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.UnseenLevelException;

/** Turns a covariate's cells into its values: a number, 1 or 0 for a boolean, or the position of a level. */
final class CovariateReader {
    private final Covariate covariate;
    private final boolean logged;
    private final Set<Object> missing;
    private final Map<Object, Integer> positions = new HashMap<>();

    CovariateReader(Covariate covariate, boolean logged, Set<Object> missing) {
        this.missing = missing;
        this.covariate = covariate;
        this.logged = logged;
        for (int k = 0; k < covariate.levels().size(); k++) {
            Object level = Cells.read(covariate.levels().get(k));
            if (level == null || positions.put(Cells.key(level), k) != null) {
                throw new BadInputException(
                        covariate.name(),
                        level,
                        "the levels of " + covariate.name() + " must differ and not be missing, but were "
                                + Cells.list(covariate.levels()));
            }
            positions.put(level, k); // spares most cells the work of finding their key
        }
    }

    /** Returns the value of anything that a user gives for the covariate, or NaN if it is missing. */
    double readGiven(@Nullable Object given) {
        Integer position = given instanceof String ? positions.get(given) : null;
        if (position != null) {
            return position;
        }
        Object cell = Cells.read(given);
        return cell == null || (!missing.isEmpty() && missing.contains(Cells.key(cell))) ? gap() : read(cell);
    }

    /** Returns the values in some rows of a table, with NaN where they are missing. */
    double[] read(Table table, int[] rows) {
        boolean numeric = covariate.kind() == Covariate.Kind.NUMERIC;
        Column column = table.column(covariate.name());
        if (numeric && !logged && column.countWords(rows) == 0) {
            return column.numbers(rows);
        }
        return table.read(covariate.name(), rows, number -> numeric && (!logged || number > 0), this::read);
    }

    private double read(Object cell) {
        return switch (covariate.kind()) {
            case NUMERIC -> number(cell);
            case BOOLEAN -> truth(cell);
            case CATEGORICAL -> position(cell);
        };
    }

    /** Returns NaN, unless this covariate may not be missing. */
    double gap() {
        if (covariate.imputed() == null) {
            throw new BadInputException(
                    covariate.name(),
                    null,
                    covariate.name() + " is missing, and this model does not impute missing values;"
                            + " fill it in, or skip such rows with Encoding.encodeWherePossible");
        }
        return Double.NaN;
    }

    private double number(Object cell) {
        if (!(cell instanceof Double number)) {
            throw refusal("a finite number", cell);
        }
        if (logged && number <= 0) {
            throw refusal("positive to have a logarithm", cell);
        }
        return number;
    }

    private double truth(Object cell) {
        double truth = Cells.truth(cell);
        if (Double.isNaN(truth)) {
            throw refusal("true or false, yes or no, or 1 or 0", cell);
        }
        return truth;
    }

    private double position(Object cell) {
        Integer position = positions.get(Cells.key(cell));
        if (position == null) {
            throw new UnseenLevelException(
                    covariate.name(),
                    Cells.spell(cell),
                    covariate.levels(),
                    covariate.name() + " has the level " + Cells.show(cell)
                            + ", which the training data did not; their levels are " + Cells.list(covariate.levels()));
        }
        return position;
    }

    private BadInputException refusal(String expected, Object cell) {
        return new BadInputException(
                covariate.name(),
                Cells.spell(cell),
                covariate.name() + " must be " + expected + ", but was " + Cells.show(cell));
    }
}
