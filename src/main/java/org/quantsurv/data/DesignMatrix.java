package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;

/** The columns of the design matrix, each a product of parts computed from the covariates' values. */
final class DesignMatrix {
    private static final int NO_LEVEL = -1;

    private record Part(int covariate, boolean log, int level) {
        double of(double value) {
            if (level != NO_LEVEL && !Double.isNaN(value)) {
                return value == level ? 1 : 0;
            }
            return log ? StrictMath.log(value) : value;
        }
    }

    private record Product(String name, List<Part> parts) {}

    private final List<Covariate> covariates;
    private final Map<String, Integer> positions = new HashMap<>();
    private final boolean[] logged;
    private final Part[][] parts;
    private final int[][] columnsByCovariate;
    private final List<String> names;

    DesignMatrix(List<Covariate> covariates, List<String> terms) {
        this.covariates = covariates;
        this.logged = new boolean[covariates.size()];
        for (Covariate covariate : covariates) {
            requireNew(positions.put(covariate.name(), positions.size()) == null, covariate.name());
        }
        List<Product> columns = new ArrayList<>();
        for (FormulaTerm term : parse(terms)) {
            columns.addAll(columnsOf(term));
            Limits.require("columns after encoding", columns.size(), Limits.COLUMNS);
        }
        parts = new Part[columns.size()][];
        List<String> columnNames = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Product column : columns) {
            requireNew(seen.add(column.name()), column.name());
            parts[columnNames.size()] = column.parts().toArray(new Part[0]);
            columnNames.add(column.name());
        }
        names = List.copyOf(columnNames);
        columnsByCovariate = columnsByCovariate(parts, covariates.size());
    }

    private static int[][] columnsByCovariate(Part[][] parts, int covariates) {
        IntStream.Builder[] found = new IntStream.Builder[covariates];
        Arrays.setAll(found, c -> IntStream.builder());
        for (int j = 0; j < parts.length; j++) {
            for (Part part : parts[j]) {
                found[part.covariate()].add(j);
            }
        }
        return Arrays.stream(found)
                .map(columns -> columns.build().distinct().toArray())
                .toArray(int[][]::new);
    }

    private static void requireNew(boolean isNew, String name) {
        if (!isNew) {
            throw new BadInputException(
                    "covariates", name, "covariate names must differ, but " + Cells.show(name) + " is repeated");
        }
    }

    private List<FormulaTerm> parse(List<String> texts) {
        List<FormulaTerm> terms = new ArrayList<>();
        boolean interacts = false;
        for (String text : texts) {
            FormulaTerm term = FormulaTerm.parse(text, positions::containsKey);
            terms.add(term);
            interacts |= term.factors().size() > 1;
        }
        if (interacts) {
            Set<List<String>> keys = new HashSet<>();
            terms.forEach(term -> keys.add(term.key()));
            terms.forEach(term -> term.requireMarginsAmong(keys));
        }
        return terms;
    }

    private List<Product> columnsOf(FormulaTerm term) {
        List<Product> products = columnsOf(term.factors().get(0));
        for (FormulaTerm.Factor factor :
                term.factors().subList(1, term.factors().size())) {
            List<Product> seconds = columnsOf(factor);
            Limits.require("columns in the term " + term, (long) products.size() * seconds.size(), Limits.COLUMNS);
            List<Product> longer = new ArrayList<>();
            for (Product second : seconds) {
                for (Product first : products) {
                    List<Part> both = new ArrayList<>(first.parts());
                    both.addAll(second.parts());
                    longer.add(new Product(first.name() + ":" + second.name(), both));
                }
            }
            products = longer;
        }
        return products;
    }

    private List<Product> columnsOf(FormulaTerm.Factor factor) {
        int position = positionOf(factor.covariate());
        Covariate covariate = covariates.get(position);
        if (factor.log() && covariate.kind() != Covariate.Kind.NUMERIC) {
            throw new BadInputException(
                    covariate.name(), null, factor + " needs numbers, but " + covariate.name() + " is not numeric");
        }
        logged[position] |= factor.log();
        if (covariate.kind() != Covariate.Kind.CATEGORICAL) {
            return List.of(new Product(factor.toString(), List.of(new Part(position, factor.log(), NO_LEVEL))));
        }
        return IntStream.range(1, covariate.levels().size())
                .mapToObj(level -> new Product(
                        factor + "=" + covariate.levels().get(level), List.of(new Part(position, false, level))))
                .toList();
    }

    int positionOf(String covariate) {
        Integer position = positions.get(covariate);
        if (position == null) {
            throw new BadInputException(
                    "covariate",
                    covariate,
                    "there is no covariate " + Cells.show(covariate)
                            + "; the covariates are "
                            + Cells.list(
                                    covariates.stream().map(Covariate::name).toList()));
        }
        return position;
    }

    List<String> names() {
        return names;
    }

    boolean isLogged(int covariate) {
        return logged[covariate];
    }

    /** Returns the encoded row of a subject's values. Every column that depends on a gap is NaN. */
    double[] row(double[] values) {
        double[] row = new double[parts.length];
        for (int j = 0; j < row.length; j++) {
            row[j] = entry(j, values);
        }
        return row;
    }

    double entry(int column, double[] values) {
        double product = 1;
        for (Part part : parts[column]) {
            product *= part.of(values[part.covariate()]);
        }
        return product + 0.0; // -0.0 becomes 0.0
    }

    /** Returns one entry for values given as {@code [covariate][row]}. */
    double entry(int column, double[][] values, int row) {
        double product = 1;
        for (Part part : parts[column]) {
            product *= part.of(values[part.covariate()][row]);
        }
        return product + 0.0;
    }

    double[] column(int column, double[][] values) {
        Part first = parts[column][0];
        double[] entries = values[first.covariate()].clone();
        if (isProduct(column) || first.log() || first.level() != NO_LEVEL) {
            Arrays.setAll(entries, i -> entry(column, values, i));
        }
        return entries;
    }

    boolean isProduct(int column) {
        return parts[column].length > 1;
    }

    IntStream covariatesOf(int column) {
        return Arrays.stream(parts[column]).mapToInt(Part::covariate);
    }

    /** Returns the columns that depend on a covariate, in an array that is shared. */
    int[] columnsOf(int covariate) {
        return columnsByCovariate[covariate];
    }

    /** Recovers a covariate's value from a row. It has a term of its own, and no indicator means the reference. */
    double value(int covariate, double[] row) {
        double value = 0;
        for (int j : columnsOf(covariate)) {
            Part part = parts[j][0];
            if (!isProduct(j) && part.level() == NO_LEVEL) {
                value = part.log() ? StrictMath.exp(row[j]) : row[j];
            } else if (!isProduct(j) && (row[j] == 1 || Double.isNaN(row[j]))) {
                value = row[j] * part.level();
            }
        }
        return value;
    }
}
