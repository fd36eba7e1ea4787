package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EncodingTest {
    private final SurvivalData data = Formula.of("time", "event")
            .withCovariates("arm*age", "log(bili)", "smoker")
            .withReference("arm", "b")
            .read(FormulaTest.table(
                    "time,event,arm,age,bili,smoker", "1,1,A,50,1,yes", "2,0,B,60,2,no", "3,1,C,70,4,no"));
    private final Encoding encoding = data.encoding();

    @Test
    void termsBecomeNamedColumns() {
        assertThat(encoding.columnNames())
                .containsExactly("arm=A", "arm=C", "age", "log(bili)", "smoker", "arm=A:age", "arm=C:age");
        assertThat(data.row(2)).containsExactly(0, 1, 70, StrictMath.log(4), 0, 0, 70);
        assertThat(encoding.columnsOf("arm")).containsExactly(0, 1, 5, 6);
    }

    @Test
    void mapsAndTablesMatchByName() {
        Map<String, Object> subject = Map.of("Smoker", true, " AGE", "50", "arm", "a ", "bili", 1, "other", "x");
        assertThat(encoding.encode(subject)).isEqualTo(data.row(0));
        assertThat(encoding.encode(Table.ofRows(List.of(subject)))[0]).isEqualTo(data.row(0));
    }

    @Test
    void oneCovariateVariesWithItsInteractions() {
        assertThat(encoding.valueOf(data.row(1), "arm")).isEqualTo("B");
        assertThat(encoding.with(data.row(0), "arm", "C")).containsExactly(0, 1, 50, 0, 1, 0, 50);
    }

    @Test
    void missingValuesAreImputedUnlessTheModelUsedCompleteRows() {
        Map<String, Object> subject = Map.of("smoker", "", "age", Double.NaN, "arm", "B", "bili", 1);
        assertThat(encoding.imputed(encoding.encode(subject))).containsExactly(0, 0, 60, 0, 0, 0, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> data.completeRows().encoding().encode(subject))
                .withMessageContaining("age is missing");
    }

    @Test
    void unseenLevelsAndAbsentCovariatesAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoding.encode(Map.of("smoker", 0, "age", 1, "arm", "D", "bili", 1)))
                .withMessageContainingAll("arm", "\"D\"", "\"A\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> encoding.encode(Map.of("smoker", 0, "agee", 1, "arm", "A", "bili", 1)))
                .withMessageContaining("no column \"age\"");
    }
}
