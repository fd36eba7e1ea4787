package org.quantsurv.csv;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.csv.CsvFormat.DecimalMark;
import org.quantsurv.data.Table;
import org.quantsurv.data.TableContents;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.Execution;

class TableLoaderTest {
    private static final List<String> USUAL = List.of("1", "-20", "7", "1.234", "-2.500", "a", "b", "", "NA");
    private static final List<String> AWKWARD = List.of(
            "0.5",
            "\"2,5\"",
            "\"1,234\"",
            "1 234",
            "\"1.234,5\"",
            "1e3",
            "1e999",
            "-0",
            "0.12345678901234567",
            " 4 ",
            "\"8\"",
            " \"a\" ",
            "5\"",
            "\"a\"\"b\"",
            "\"a\"\"\"\"b\"",
            "\"\"",
            "Z\u00fcrich",
            "\ud83d\ude00",
            "Aa",
            "BB",
            "\"a\nb\"",
            "\"a\r\n\rb\"",
            // These hold what a thread that starts inside them takes for rows.
            "\"\n1,2,3\n4,5,6\n7,8,9\n\"",
            "\"\n1;2;3\n4;5;6\n7;8;9\n\"",
            "\"\n1\n2\n3\n\"");

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The awkward part starts below the rows that the layout is judged by, in one file of eight. */
    private static String awkwardFile(Random random) {
        String separator = any(random, List.of(",", ";", "\t"));
        String end = (random.nextInt(6) == 0 ? separator : "") + any(random, List.of("\n", "\n", "\r\n", "\r"));
        int width = any(random, List.of(1, 3, 3, 3));
        StringBuilder text = new StringBuilder(any(random, List.of("", "\ufeff", "Trial" + end)));
        text.append(String.join(separator, List.of("id", "x", "y").subList(0, width)))
                .append(end);
        int plainRows = random.nextInt(8) == 0 ? 1000 : 0;
        int rows = plainRows + random.nextInt(120);
        for (int row = 0; row < rows; row++) {
            boolean plain = row < plainRows;
            List<String> cells = new ArrayList<>(List.of(Integer.toString(row)));
            while (cells.size() < width) {
                cells.add(plain ? "1" : any(random, random.nextInt(8) == 0 ? AWKWARD : USUAL));
            }
            switch (plain ? -1 : random.nextInt(600) / (random.nextInt(12) == 0 ? 100 : 1)) {
                case 0 -> cells.clear();
                case 1 -> cells.replaceAll(cell -> " ");
                case 2 -> cells.set(0, row > rows - 9 ? "Total" : "\"\"");
                case 100 -> cells.add("surplus");
                case 101 -> cells.set(0, any(random, List.of("\"open", "\"a\"b")));
                default -> {}
            }
            text.append(String.join(separator, cells)).append(end);
        }
        String totals = "Total" + (separator + 5).repeat(width - 1);
        return text + any(random, List.of("", "", totals, totals + end + end + separator + end + end));
    }

    private static Table rowByRow(CsvFile file, Selection selection) {
        Table.Builder table = Table.builder(selection.names());
        for (Row row = file.next(); row != null; row = file.next()) {
            table.addLine(row.line(), selection.cells(row));
        }
        return table.build();
    }

    private static List<?> outcome(
            byte[] bytes,
            CsvFormat format,
            List<String> columns,
            int chunk,
            BiFunction<CsvFile, Selection, Table> reading)
            throws IOException {
        try {
            CsvFile file = new CsvFile(new ByteArrayInputStream(bytes), format, List.of("id"), chunk);
            return List.of(TableContents.of(reading.apply(file, file.select(columns))), file.notes());
        } catch (BadInputException e) {
            return List.of(e.getMessage() + " in " + e.row());
        }
    }

    @Test
    void neitherThreadsNorCutsChangeTheTableTheNotesOrTheFault() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 600; trial++) {
            String text = awkwardFile(random);
            byte[] bytes = text.getBytes(random.nextInt(8) == 0 ? UTF_16 : UTF_8);
            boolean damaged = random.nextInt(20) == 0;
            if (damaged) {
                bytes = text.getBytes(UTF_8);
                bytes[random.nextInt(bytes.length)] = (byte) 0xff;
            }
            DecimalMark mark = random.nextBoolean() ? null : any(random, List.of(DecimalMark.values()));
            CsvFormat format = new CsvFormat(damaged ? UTF_8 : null, mark);
            List<String> columns = any(random, List.of(List.of("id", "x", "y"), List.of("y")));
            List<?> inOrder = outcome(bytes, format, columns, 0, TableLoaderTest::rowByRow);
            refused += inOrder.size() == 1 ? 1 : 0;
            for (int chunk : List.of(2 + random.nextInt(20), 20 + random.nextInt(200))) {
                Execution threads = Execution.withDefaults().withThreads(1 + random.nextInt(4));
                assertThat(outcome(bytes, format, columns, chunk, (file, selection) -> selection.readAll(threads)))
                        .as("trial %d in chunks of %d", trial, chunk)
                        .isEqualTo(inOrder);
            }
        }
        assertThat(refused).isBetween(60, 300); // so that both tables and faults are compared
    }

    private static InputStream numbered(int rows, String last) {
        String text = IntStream.range(0, rows)
                .mapToObj(i -> i + ",w" + i % 7 + "," + (i < 5000 ? "a" : i) + "\n")
                .collect(Collectors.joining());
        return new ByteArrayInputStream(("i,w,late\n" + text + last).getBytes(UTF_8));
    }

    private static Table read(InputStream in, Execution execution) throws IOException {
        CsvFile file = new CsvFile(in, CsvFormat.DETECTED, List.of());
        return file.select(file.names()).readAll(execution);
    }

    @Test
    void aLongFileKeepsEveryCellAndLineAndUsesTheCallersExecutor() throws IOException {
        AtomicInteger helpers = new AtomicInteger();
        Execution execution = Execution.withDefaults().withThreads(3).withExecutor(work -> {
            helpers.incrementAndGet();
            new Thread(work).start();
        });
        assertThat(TableContents.of(read(numbered(30_000, ""), execution)))
                .isEqualTo(IntStream.range(0, 30_000)
                        .mapToObj(i -> "line " + (i + 2) + "|" + i + ".0|w" + i % 7 + "|" + (i < 5000 ? "a" : i + ".0"))
                        .toList());
        assertThat(helpers).hasValue(2);
    }

    @Test
    void aLateDecimalCommaReachesTheChunksThatWereReadAhead() throws IOException {
        // The empty lines hold up their chunks' turns, while other threads read what follows.
        // Until its own column has a decimal comma, the other column's point makes 1,250 a thousand and more.
        String text = "x,y\n" + "1,0.5\n".repeat(1001) + "\n".repeat(500_000) + "\"2,5\",1\n"
                + "\"1,250\",1\n".repeat(50_000);
        Table table = read(
                new ByteArrayInputStream(text.getBytes(UTF_8)),
                Execution.withDefaults().withThreads(4));
        assertThat(TableContents.of(table).subList(1002, 51_002)).allMatch(row -> row.endsWith("|1.25|1.0"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,3,", "1,2,,3", "1,2,a,"})
    void aValuePastTheHeaderIsRefusedWhereEveryRowHasEmptyCellsThere(String row) {
        String text = "x,y\n" + "1,2,,\n".repeat(2000) + row + "\n1,2,,\n";
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> read(new ByteArrayInputStream(text.getBytes(UTF_8)), Execution.withDefaults()))
                .withMessageContaining("line 2002 has 4 cells");
    }

    @Test
    void bytesOfAnotherEncodingPastTheSampleAreLocated() throws IOException {
        byte[] bytes = numbered(100_000, "1,?,1\n2,b,2\n").readAllBytes();
        bytes[bytes.length - 10] = (byte) 0xfc;
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> read(new ByteArrayInputStream(bytes), Execution.withDefaults()))
                .withMessageContaining("after line 100001 is not UTF-8");
    }

    @Test
    void aRowPastTheLimitIsRefusedWhetherOrNotItEnds() {
        for (String row :
                List.of("1," + "x".repeat(2_000_000) + ",1\n1,a,1\n1,a,1\n", "1,\"" + "x\n".repeat(1_100_000))) {
            assertThatExceptionOfType(BadInputException.class)
                    .isThrownBy(() -> read(numbered(3, row), Execution.withDefaults()))
                    .withMessageContainingAll("after line 4", "2,000,000");
        }
    }

    @Test
    void interruptionInMidFileStopsEveryThread() throws IOException {
        Thread caller = Thread.currentThread();
        InputStream in = new ByteArrayInputStream(numbered(200_000, "").readAllBytes()) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                if (pos > 1_500_000) {
                    caller.interrupt();
                }
                return super.read(bytes, from, length);
            }
        };
        try {
            assertThatExceptionOfType(CancellationException.class)
                    .isThrownBy(() -> read(in, Execution.withDefaults().withThreads(3)));
            assertThat(in.available()).isGreaterThan(1_000_000);
        } finally {
            Thread.interrupted();
        }
    }
}
