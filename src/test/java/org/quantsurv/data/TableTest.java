package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.error.UnseenLevelException;

class TableTest {
    private static final Formula FORMULA = Formula.of("time", "event");

    private static Table withLastCell(Object first, Object second, Object last) {
        return Table.builder(List.of("time", "event", "x"))
                .addLine(4, List.of(1, 1, first))
                .addLine(5, List.of(2, 0, second))
                .addLine(9, List.of(3, 1, last))
                .build();
    }

    @Test
    void anUnseenLevelKeepsItsClassAndGainsItsRow() {
        Encoding encoding = FORMULA.read(withLastCell("a", "b", "a")).encoding();
        UnseenLevelException refusal = catchThrowableOfType(
                UnseenLevelException.class, () -> FORMULA.read(withLastCell("a", "b", "c"), encoding));
        assertThat(refusal).hasMessageStartingWith("line 9: x has the level");
        assertThat(refusal.argument()).isEqualTo("x");
        assertThat(refusal.value()).contains("c");
        assertThat(refusal.row()).hasValue(2);
    }

    @Test
    void cellsKeepTheirRowsAcrossPagesOfNumbersWordsAndGaps() {
        Random random = new Random(1);
        Table.Builder builder = Table.builder(List.of("x"));
        List<String> expected = new ArrayList<>();
        // Runs of up to two pages, so that some pages have no numbers and some no words.
        for (int run = 0; run < 40; run++) {
            int count = random.nextInt(run % 3 == 0 ? 9000 : 20);
            String text = Arrays.asList("word", "?", null).get(random.nextInt(3));
            boolean numeric = run % 2 == 1;
            long[] lines =
                    LongStream.range(0, count).map(i -> expected.size() + 1 + i).toArray();
            double[] numbers = Arrays.stream(lines)
                    .mapToDouble(line -> numeric ? line : Double.NaN)
                    .toArray();
            String[] texts = Collections.nCopies(count, text).toArray(String[]::new);
            builder.addLines(count, lines, new double[][] {numbers}, new String[][] {texts});
            Arrays.stream(lines).forEach(line -> expected.add("line " + line + "|" + (numeric ? line + ".0" : text)));
        }
        Table table = builder.build();
        assertThat(TableContents.of(table)).isEqualTo(expected);
        assertThat(TableContents.of(table.withMissing(List.of("?"))))
                .isEqualTo(
                        expected.stream().map(row -> row.replace("?", "null")).toList());
    }

    @Test
    void aWordAmongNumbersIsRefusedWithItsFacts() {
        UnclearColumnException refusal =
                catchThrowableOfType(UnclearColumnException.class, () -> FORMULA.read(withLastCell(5, 6, "six")));
        assertThat(refusal.messageNaming("--it")).startsWith("line 9: x is").endsWith("a category with --it");
        assertThat(refusal.argument()).isEqualTo("x");
        assertThat(refusal.value()).contains("six");
        assertThat(refusal.row()).hasValue(2);
    }
}
