package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quantsurv.TestData;
import org.quantsurv.curve.Provenance;

class FormulaTest {
    private static final Formula FORMULA = Formula.of("time", "event");

    static Table table(String... lines) {
        Table.Builder builder = Table.builder(List.of(lines[0].split(",", -1)));
        Arrays.stream(lines).skip(1).forEach(line -> builder.addRow(List.of(line.split(",", -1))));
        return builder.build();
    }

    private static Table withColumn(String name, int rows, IntFunction<Object> cell) {
        return Table.empty()
                .with("time", new double[rows])
                .with("event", new boolean[rows])
                .with(name, IntStream.range(0, rows).mapToObj(cell).toList());
    }

    private static SurvivalData pbc(long shuffle) {
        List<String> lines = new ArrayList<>();
        TestData.table("/data/pbc-as-exported.csv")
                .forEach(cells -> lines.add(String.join(",", cells).replace("\"", "")));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(shuffle));
        return Formula.of("time", "status").withEventValues(2).read(table(lines.toArray(String[]::new)));
    }

    @Test
    void readsAnExportAndReportsEachDecision() {
        SurvivalData data = pbc(1);
        // The counts are those of R's table(pbc$status) and sum(complete.cases(pbc)).
        assertThat(data.size()).isEqualTo(418);
        assertThat(data.eventCount()).isEqualTo(161);
        assertThat(data.canonical().completeRows().subjectCount()).isEqualTo(276);
        assertThat(data.imputed().completeRows().size()).isEqualTo(418);
        assertThat(data.encoding().columnNames()).contains("sex=m", "bili").doesNotContain("id");
        assertThat(String.join(
                        " ", Provenance.of("any", data, Map.of(), List.of()).notes()))
                .contains("column id", "status 2 as the event, and 0, 1 as censored", "chol in 134 rows");
        assertThat(String.join(" ", data.imputed().notes())).contains("chol as 309 in 134 rows");
        assertThat(String.join(" ", data.completeRows().notes()))
                .contains("Left out 142 rows")
                .doesNotContain("Imputed");
    }

    @Test
    void rowOrderChangesNothing() {
        SurvivalData one = pbc(1).canonical();
        SurvivalData other = pbc(2).canonical();
        assertThat(other.encoding().covariates()).isEqualTo(one.encoding().covariates());
        assertThat(other.notes()).isEqualTo(one.notes());
        for (int i = 0; i < one.size(); i++) {
            assertThat(other.row(i)).isEqualTo(one.row(i));
        }
    }

    @Test
    void anImputedRowStaysIncompleteBesideItsObservedTwin() {
        SurvivalData data = FORMULA.read(table("time,event,x", "1,1,5", "1,1,NA", "1,1,5"));
        assertThat(data.canonical().completeRows().weights()).containsExactly(2);
    }

    @Test
    void weightsImputeAsRepeatedRows() {
        SurvivalData data = FORMULA.withWeights("w")
                .read(table("time,event,x,g,w", "1,1,1,a,1", "2,1,2,a,1", "3,1,9,b,3", "4,1,,,1", "5,1,0,c,0"));
        assertThat(data.encoding().columnNames()).containsExactly("x", "g=b");
        assertThat(data.row(3)).containsExactly(Double.NaN, Double.NaN);
        assertThat(data.imputed().row(3)).containsExactly(9, 1);
    }

    @Test
    void rowsWithoutAnOutcomeAreLeftOutAndCounted() {
        SurvivalData data = FORMULA.read(table("time,event", "1,1", "NA,1", "3,", "4,0"));
        assertThat(data.times()).containsExactly(1, 4);
        assertThat(data.notes()).containsExactly("Left out 2 rows with no time or event.");
    }

    @ParameterizedTest
    @CsvSource({"1,0", "1.0,0.0", "TRUE,false", "Yes,NO", "y,n"})
    void plainEventCodingsNeedNoSetting(String event, String censored) {
        assertThat(FORMULA.read(table("Time , EVENT", "1," + event, "2," + censored))
                        .events())
                .containsExactly(true, false);
    }

    @Test
    void otherEventCodingsAreAskedAbout() {
        Table table = table("time,event", "3,2", "5,1", "8,2", "9,1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FORMULA.read(table))
                .withMessageContainingAll("1, 2", "withEventValues");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FORMULA.withEventValues("dead").read(table))
                .withMessageContainingAll("dead", "1, 2");
        assertThat(FORMULA.withEventValues(2).read(table).events()).containsExactly(true, false, true, false);
    }

    @Test
    void aWordAmongNumbersIsAnErrorUnlessTheColumnIsDeclaredACategory() {
        Table table = table("time,event,dose", "1,1,10", "2,1,high", "3,1,2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FORMULA.read(table))
                .withMessageContainingAll("row 1", "dose", "\"high\"");
        assertThat(FORMULA.withCategorical("dose").read(table).encoding().columnNames())
                .containsExactly("dose=10", "dose=high");
    }

    @Test
    void amountsWithUnitsAndNumbersAmongManyPlaceholdersAreNoCategories() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FORMULA.read(withColumn("mass", 40, i -> (50 + i) + " kg")))
                .withMessageContaining("50 kg");
        assertRefused(FORMULA, withColumn("fee", 8, i -> "$" + i), "$0");
        assertRefused(FORMULA, withColumn("balance", 40, i -> i + (i < 22 ? ".5-" : ".5")), "0.5-", "amounts");
        assertThat(FORMULA.read(withColumn(
                                "size", 9, i -> List.of("<5%", "5-9%", ">9%").get(i % 3)))
                        .covariateCount())
                .isEqualTo(2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FORMULA.read(withColumn("psa", 40, i -> i < 30 ? "low" : i / 7.0)))
                .withMessageContaining("low");
    }

    @Test
    void spellingsOfALevelAreOneLevel() {
        SurvivalData data =
                FORMULA.read(table("time,event,g", "1,1,B", "2,1, b ", "3,1,b", "4,1,e\u0301", "5,1,\u00e9"));
        assertThat(data.encoding().covariates().get(0).levels()).containsExactly("b", "\u00e9");
        assertThat(data.notes()).containsExactly("In g, read \"B\" as \"b\".");
    }

    @Test
    void identifiersAreLeftOutUnlessNamed() {
        for (Table table : List.of(
                withColumn("", 3, i -> i + 1),
                withColumn("patientId", 30, i -> i / 2),
                withColumn("mrn", 30, i -> 7919 * i),
                withColumn("patid", 30, i -> 7919 * Math.max(1, i)),
                withColumn("subject", 60, i -> i / 2),
                withColumn("X", 30, i -> Math.max(1, i)),
                withColumn("remark", 30, i -> "checked"),
                withColumn("X", 30, i -> i + 1),
                withColumn("who", 30, i -> "P-" + i),
                withColumn("entry", 30, i -> "2020-01-0" + (1 + i % 3)))) {
            SurvivalData data = FORMULA.read(table);
            assertThat(data.covariateCount()).isZero();
            assertThat(data.notes()).singleElement().asString().startsWith("Left out column");
            assertThat(FORMULA.withCovariates(table.names().get(2))
                            .read(table)
                            .encoding()
                            .covariates())
                    .hasSize(1);
        }
        assertThat(FORMULA.read(withColumn("lipid", 30, i -> i % 7)).covariateCount())
                .isOne();
    }

    @Test
    void completeRowsDropTheLevelsOfOtherRows() {
        Table table = table("time,event,x,g", "1,1,,a", "2,1,1,b", "3,1,2,d", "4,1,,c");
        SurvivalData complete = FORMULA.withCovariates("x*g").read(table).completeRows();
        assertThat(complete.encoding().columnNames()).containsExactly("x", "g=d", "x:g=d");
        assertThat(complete.row(0)).containsExactly(1, 0, 0);
        assertThat(complete.row(1)).containsExactly(2, 1, 2);
        assertThat(complete.notes()).contains("Left out g \"a\", \"c\", which no complete row has.");
    }

    @Test
    void lettersAreTruthsOnlyInPairs() {
        assertThat(FORMULA.read(table("time,event,smoker,g,b", "1,1,Y,F,T", "2,1,N,N,F", "3,1,F,N,F"))
                        .encoding()
                        .columnNames())
                .containsExactly("smoker=N", "smoker=Y", "g=N", "b");
        assertRefused(FORMULA, table("time,event", "1,Y", "2,N", "3,T"), "\"T\"", "withEventValues");
    }

    @Test
    void aCodeWithFewValuesIsACategory() {
        assertThat(FORMULA.read(withColumn("site_id", 30, i -> i % 3))
                        .encoding()
                        .columnNames())
                .containsExactly("site_id=1", "site_id=2");
    }

    @Test
    void wholeNumbersThatMayBeAnIdentifierAreUsedWithANote() {
        for (Table table : List.of(
                withColumn("income", 30, i -> 977 * Math.max(1, i)), withColumn("mrn", 60, i -> 977 * (i / 2)))) {
            assertThat(FORMULA.read(table).notes()).singleElement().asString().startsWith("Used");
        }
    }

    @Test
    void markersOfMissingValuesHoldInScoringToo() {
        Table plain = table("time,event,x,g", "1,1,-99.0,a", "2,1,4,?", "3,1,4,b");
        Encoding encoding = FORMULA.read(plain.withMissing(List.of("-99", "?"))).encoding();
        assertThat(encoding.imputed(encoding.encode(Map.of("x", -99, "g", "?"))))
                .containsExactly(4, 0);
        assertThat(encoding.imputed(encoding.encode(plain)[0])).containsExactly(4, 0);
        assertThat(FORMULA.read(plain, encoding).imputed().column(0)).containsExactly(4, 4, 4);
        assertThat(FORMULA.read(plain).column(0)).containsExactly(-99, 4, 4);
    }

    @Test
    void columnsThatRestateTheOutcomeAreNoted() {
        Table.Builder table = Table.builder(List.of("time", "event", "years", "status", "age"));
        for (int i = 0; i < 41; i++) {
            int days = 1 + 7 * i % 41;
            table.addRow(List.of(days, i % 3 == 2, days / 365.25, i % 3, 50 + i % 5));
        }
        assertThat(FORMULA.read(table.build()).notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("years", "ranks the rows"),
                        note -> assertThat(note).contains("status", "every event"));
    }

    @Test
    void aLongCellIsCutBetweenCharacters() {
        String start = "a".repeat(59) + "\ud83d\ude00";
        assertThat(FORMULA.read(withColumn("remark", 3, i -> start + "b")).notes())
                .singleElement()
                .asString()
                .contains(start + "...");
    }

    @Test
    void testDataTakeTheTrainingEncoding() {
        Encoding encoding = FORMULA.read(table("time,event,g,x", "1,1,a,1", "2,1,b,2", "3,1,c,7"))
                .encoding();
        SurvivalData test =
                Formula.of(encoding.outcome().orElseThrow()).read(table("x,g,event,time", ",c,0,9"), encoding);
        assertThat(test.imputed().row(0)).containsExactly(0, 1, 2);
    }

    @Test
    void faultsAreNamed() {
        assertRefused(FORMULA, table("time,event", "-1,1"), "row 0", "time", "-1");
        assertRefused(FORMULA, table("days,event", "1,1"), "no column \"time\"", "days");
        assertRefused(FORMULA, table("time,event,x,x", "1,1,2,3"), "2 columns are named \"x\"");
        assertRefused(FORMULA, table("time,event"), "no rows");
        assertRefused(FORMULA.withCovariates("time"), table("time,event", "1,1"), "cannot be a covariate");
        assertRefused(FORMULA.withCovariates("log(x)"), table("time,event,x", "1,1,0"), "row 0", "positive");
        assertRefused(FORMULA.withCovariates("x", "x:z"), table("time,event,x,z", "1,1,0,1"), "x*z");
        assertRefused(FORMULA.withReference("g", "z"), table("time,event,g", "1,1,a"), "\"z\"", "\"a\"");
        assertRefused(FORMULA.withWeights("w"), table("time,event,w", "1,1,"), "row 0", "weight");
        assertRefused(FORMULA, withColumn("zip", 4000, i -> "z" + i % 1001), "levels", "zip", "1,000");
    }

    private static void assertRefused(Formula formula, Table table, String... parts) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> formula.read(table))
                .withMessageContainingAll(parts);
    }
}
