package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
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
    void aWordAmongNumbersIsRefusedWithItsFacts() {
        UnclearColumnException refusal =
                catchThrowableOfType(UnclearColumnException.class, () -> FORMULA.read(withLastCell(5, 6, "six")));
        assertThat(refusal.messageNaming("--it")).startsWith("line 9: x is").endsWith("a category with --it");
        assertThat(refusal.argument()).isEqualTo("x");
        assertThat(refusal.value()).contains("six");
        assertThat(refusal.row()).hasValue(2);
    }
}
