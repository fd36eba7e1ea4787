package org.quantsurv.data;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;

/**
 * A column that a model reads.
 *
 * @param name its name
 * @param kind what it holds
 * @param levels the levels of a category, the reference first; empty for other kinds
 * @param imputed what stands in for a missing value, or null if a value is required: a number, 1 or 0 for a boolean,
 *     or the position of a level
 */
public record Covariate(
        String name,
        Kind kind,
        List<String> levels,
        @Nullable Double imputed) {
    /** What a covariate holds. */
    public enum Kind {
        /** Finite numbers. */
        NUMERIC,
        /** True or false, encoded as 1 or 0. */
        BOOLEAN,
        /** One of a list of levels, encoded by an indicator for each level but the reference. */
        CATEGORICAL
    }

    /** Checks that the parts agree. */
    public Covariate {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(kind, "kind");
        levels = List.copyOf(levels);
        if (levels.isEmpty() == (kind == Kind.CATEGORICAL) || levels.size() > Limits.LEVELS) {
            throw new BadInputException(
                    "levels", levels.size(), name + " is " + kind + " and cannot have " + levels.size() + " levels");
        }
        if (imputed != null && !isValue(kind, levels, imputed)) {
            throw new BadInputException(
                    "imputed", imputed, name + " is " + kind + " and cannot be imputed as " + imputed);
        }
    }

    private static boolean isValue(Kind kind, List<String> levels, double value) {
        return switch (kind) {
            case NUMERIC -> Double.isFinite(value);
            case BOOLEAN -> value == 0 || value == 1;
            case CATEGORICAL -> value == Math.rint(value) && value >= 0 && value < levels.size();
        };
    }

    /** Returns a value as users know it: a Double, a Boolean or a level. */
    Object cell(double value) {
        return switch (kind) {
            case NUMERIC -> value;
            case BOOLEAN -> value == 1;
            case CATEGORICAL -> levels.get((int) value);
        };
    }

    Covariate withImputed(@Nullable Double value) {
        return new Covariate(name, kind, levels, value);
    }
}
