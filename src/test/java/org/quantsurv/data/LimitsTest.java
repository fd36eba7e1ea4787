package org.quantsurv.data;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.data.internal.Limits;

/** Each input here is small itself, and stands for far more than any heap holds. */
class LimitsTest {
    private static SurvivalData repeatedRow(int rows, int covariates) {
        double[][] x = new double[rows][];
        Arrays.fill(x, new double[covariates]);
        return SurvivalData.rightCensored(new double[rows], new boolean[rows], x);
    }

    @Test
    void tooManyRowsAreRefusedBeforeAnyIsCopied() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Table.empty().with("x", nCopies(Integer.MAX_VALUE, 1)))
                .withMessageContainingAll("rows", "100,000,000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Table.ofRows(nCopies(Integer.MAX_VALUE, Map.of("x", 1))))
                .withMessageContainingAll("rows", "100,000,000");
    }

    @Test
    void tooManyColumnsAreRefusedBeforeAnyIsCopied() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> repeatedRow(2_000_000, Limits.COLUMNS + 1))
                .withMessageContainingAll("covariates", "50,000");
        List<Map<String, Integer>> rows = IntStream.rangeClosed(0, Limits.COLUMNS)
                .mapToObj(j -> Map.of("x" + j, 1))
                .toList();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Table.ofRows(rows))
                .withMessageContainingAll("columns", "50,000");
    }

    @Test
    void copiesThatCannotFitAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> repeatedRow(2_000_000, Limits.COLUMNS))
                .withMessageContainingAll("2000000 rows", "needs about 800.0 GB");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> repeatedRow(1, Limits.COLUMNS).subset(new int[2_000_000]))
                .withMessageContainingAll("2000000 rows", "needs about 800.0 GB");
    }
}
