package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;

/** A covariate, its logarithm, or a product of such factors. */
record FormulaTerm(List<Factor> factors) {
    private static final int MOST_FACTORS = 8;

    record Factor(String covariate, boolean log) {
        @Override
        public String toString() {
            return log ? "log(" + covariate + ")" : covariate;
        }
    }

    /** Reads "a", "log(a)" or "a:b". A column's own name wins over what it looks like. */
    static FormulaTerm parse(String text, Predicate<String> isColumn) {
        if (isColumn.test(text)) {
            return new FormulaTerm(List.of(new Factor(text, false)));
        }
        return new FormulaTerm(split(text, ":").stream()
                .map(part -> !isColumn.test(part) && part.startsWith("log(") && part.endsWith(")")
                        ? new Factor(part.substring("log(".length(), part.length() - 1), true)
                        : new Factor(part, false))
                .toList());
    }

    /** As {@link #parse}, and "a*b" stands for a, b and a:b. */
    static List<FormulaTerm> expand(String text, Predicate<String> isColumn) {
        List<FormulaTerm> terms = new ArrayList<>();
        for (String part : isColumn.test(text) ? List.of(text) : split(text, "\\*")) {
            FormulaTerm term = parse(part, isColumn);
            List<FormulaTerm> products = terms.stream().map(term::after).toList();
            terms.add(term);
            terms.addAll(products);
        }
        return terms;
    }

    private static List<String> split(String text, String separator) {
        String[] parts = text.split(separator, -1);
        Limits.require("factors in the term " + Cells.show(text), parts.length, MOST_FACTORS);
        return Arrays.stream(parts).map(String::strip).toList();
    }

    private FormulaTerm after(FormulaTerm other) {
        List<Factor> both = new ArrayList<>(other.factors);
        both.addAll(factors);
        return new FormulaTerm(both);
    }

    FormulaTerm renamed(UnaryOperator<String> name) {
        return new FormulaTerm(factors.stream()
                .map(factor -> new Factor(name.apply(factor.covariate()), factor.log()))
                .toList());
    }

    /** Returns what a:b and b:a have in common. */
    List<String> key() {
        return factors.stream().map(Factor::toString).sorted().toList();
    }

    /** Indicators that omit a reference level only span an interaction together with its margins. */
    void requireMarginsAmong(Set<List<String>> keys) {
        for (int k = 0; factors.size() > 1 && k < factors.size(); k++) {
            List<Factor> others = new ArrayList<>(factors);
            others.remove(k);
            FormulaTerm margin = new FormulaTerm(others);
            if (!keys.contains(margin.key())) {
                throw new BadInputException(
                        "covariates",
                        this,
                        "the interaction " + this + " needs the term " + margin + " too; add it, or write "
                                + toString().replace(':', '*'));
            }
        }
    }

    @Override
    public String toString() {
        return factors.stream().map(Factor::toString).collect(Collectors.joining(":"));
    }
}
