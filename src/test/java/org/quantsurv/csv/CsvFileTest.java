package org.quantsurv.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.csv.CsvFormat.DecimalMark;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;

class CsvFileTest {
    private static final List<String> OUTCOME = List.of("time", "event");

    private static SurvivalData read(byte[] bytes, CsvFormat format, List<String> expected) throws IOException {
        CsvFile file = new CsvFile(new ByteArrayInputStream(bytes), format, expected);
        return Formula.of("time", "event").read(file.select(file.names()).readAll());
    }

    private static SurvivalData read(String text) throws IOException {
        return read(text.getBytes(UTF_8), CsvFormat.DETECTED, OUTCOME);
    }

    @Test
    void interruptionStopsTheReading() {
        Thread.currentThread().interrupt();
        try {
            assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> read("time,event\n1,1\n"));
        } finally {
            Thread.interrupted();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time,event,x\n1250,1,0.5\n2.25,0,3\n",
                "\ufefftime,event,x\r\n1250,1,0.5\r\n2.25,0,3",
                "time\tevent\tx\r1250\t1\t0.5\r2.25\t0\t3\r",
                "time|event|x\n1250|1|5e-1\n2.25|0|3\n",
                "sep=;\ntime;event;x\n1250;1;0,5\n2,25;0;3\n",
                "time;event;x\n1.250;1;5,0E-1\n2,25;0;3\n",
                "time;event;x\n1\u00a0250,0;1;0,5\n2,25;0;3\n",
                "time,event,x\n\"1,250\",1,0.5\n2.25,0,3\n",
                "time,event,x\n1250,1,\"0,5\"\n\"2,25\",0,3\n",
                "\" Time \", \"EVENT\", \"x\"\n 1250 , \"1\", 0.5\n2.25, 0, 3\n",
                "Trial,,\n,,\n# a, b, c\ntime,event,x\n\n1250,1,0.5\n  \n2.25,0,3\n,,\n",
                "time,event,x,\n1250,1,0.5,\n2.25,0,3\n",
                "\"\",\"time\",\"event\",\"x\"\n\"1\",1250,1,0.5\n\"2\",2.25,0,3\n",
                "\"time\"\t\"event\"\t\"x\"\n\"1\"\t1250\t1\t0.5\n\"2\"\t2.25\t0\t3\n",
                "time\tevent\tx\n7\t1250\t1\t0.5\n2\t2.25\t0\t3\n",
                "\"time\",\"event\",\"x\"\n\"7\",1250,1,0.5\n\"2\",2.25,0,3\n",
                "time,event,x\n1250,1,0.5,\n2.25,0,3,\n",
                "id,time,event,x\n1,1250,1,0.5\n2,2.25,0,3\nTotal,1252.25,1,3.5\n"
            })
    void everyFormGivesTheSameDataWithOrWithoutExpectedNames(String text) throws IOException {
        for (List<String> expected : List.of(OUTCOME, List.<String>of())) {
            SurvivalData data = read(text.getBytes(UTF_8), CsvFormat.DETECTED, expected);
            assertThat(data.times()).containsExactly(1250, 2.25);
            assertThat(data.events()).containsExactly(true, false);
            assertThat(data.encoding().columnNames()).containsExactly("x");
            assertThat(data.column(0)).containsExactly(0.5, 3);
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-8,false", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "windows-1252,false"})
    void encodingsAreDetected(String name, boolean marked) throws IOException {
        String text = (marked ? "\ufeff" : "") + "time,event,city\n1,1,Z\u00fcrich\n2,1,C\u0153ur\n";
        SurvivalData data = read(text.getBytes(Charset.forName(name)), CsvFormat.DETECTED, OUTCOME);
        assertThat(data.encoding().covariates().get(0).levels()).containsExactly("C\u0153ur", "Z\u00fcrich");
    }

    @Test
    void tablesWithLittleProseKeepTheirAccents() throws IOException {
        byte[] western = "time,event,g\n1,1,se\u00f1or\n2,1,tr\u00e8s\n".getBytes(Charset.forName("windows-1252"));
        assertThat(read(western, CsvFormat.DETECTED, OUTCOME).encoding().columnNames())
                .containsExactly("g=tr\u00e8s");
        String late = "time,event,city\n" + "1,1,Bern\n".repeat(120_000) + "2,1,Z\u00fcrich\n";
        assertThat(read(late).encoding().columnNames()).containsExactly("city=Z\u00fcrich");
    }

    @Test
    void skippedLinesReachTheNotes(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.csv"), "Trial\ntime,event,g\n1,1,\"a\nb\"\n2,1,c\n,,\n\n3,1,c\nTotal,3,\n,,\n");
        assertThat(Formula.of("time", "event").read(CsvFile.read(file)).notes())
                .containsExactly(
                        "Took line 2 as the header, and skipped the lines above it.",
                        "Skipped line 9, which is labelled Total.",
                        "Skipped 2 empty rows, the first at line 6.");
    }

    @Test
    void aMarkThatNothingExplainsNeedsTheOption() throws IOException {
        byte[] text = "time;event\n1.250;1\n7;1\n".getBytes(UTF_8);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(text, CsvFormat.DETECTED, OUTCOME))
                .withMessageContainingAll("line 2", "1.250", "--decimal");
        assertThat(read(text, new CsvFormat(null, DecimalMark.POINT), OUTCOME).time(0))
                .isEqualTo(1.25);
        assertThat(read(text, new CsvFormat(null, DecimalMark.COMMA), OUTCOME).time(0))
                .isEqualTo(1250);
    }

    @Test
    void totalIsALevelAmongOtherWords() throws IOException {
        assertThat(read("resection,time,event\npartial,1,1\ntotal,2,1\n").size())
                .isEqualTo(2);
        assertThat(read("rating,time,event,age\nGood,1,1,50\nAverage,2,1,\n").size())
                .isEqualTo(2);
    }

    @Test
    void faultsAreLocated() {
        String wide = IntStream.range(0, 50_001).mapToObj(j -> "c" + j + ",").collect(Collectors.joining());
        Map.of(
                        "",
                        "empty",
                        "time,event,x,note\n1,1,2,\n5,1,2,5,\n",
                        "line 3 has 5 cells",
                        "time,event,x\n7,1,1,5\n9,0,1,25\n",
                        "line 2 has 4 cells",
                        "PK\3\4",
                        "workbook",
                        "time,event\n1,1\n2\n",
                        "line 3 has 1 cell",
                        "time,event\n1,1\n2,5,1\n",
                        "line 3 has 3 cells",
                        "time,event\n1,1\n\"2,1\n3,1\n",
                        "after line 2 has a quote",
                        "time,event,x\n\n1,1,2\n2,1,3\n3,1,#DIV/0!\n",
                        "line 5: x is \"#DIV/0!\"",
                        wide + "time,event\n",
                        "50,000 columns")
                .forEach((text, message) -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> read(text))
                        .withMessageContaining(message));
    }
}
