package org.quantsurv.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.csv.CsvFormat;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Table;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Option;

/** The options of every command that reads a CSV file. */
final class CsvOptions {
    @Option(
            names = "--missing",
            paramLabel = "TEXT",
            split = ",",
            description = "Further spellings of a missing value, such as ? or -99. A model keeps those of fit.")
    List<String> missing = List.of();

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark, if only numbers such as 1,234 have one.")
    CsvFormat.@Nullable DecimalMark decimalMark;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding, if not UTF-8, UTF-16 or Windows-1252.")
    @Nullable
    String encoding;

    private @Nullable Charset charset() {
        try {
            return encoding == null ? null : Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw Failures.ofOption("--encoding", "a name such as Shift_JIS", encoding);
        }
    }

    interface Reading<T> {
        T from(CsvFile file) throws IOException;
    }

    /** Reads a file, or standard input for "-", and puts its name in front of any complaint about it. */
    <T> T read(Path path, List<String> expected, Reading<T> reading) throws IOException {
        boolean piped = path.toString().equals("-");
        try (InputStream in = piped ? System.in : Files.newInputStream(UserFiles.input(path))) {
            return reading.from(new CsvFile(in, new CsvFormat(charset(), decimalMark), expected));
        } catch (IllegalArgumentException e) {
            throw new IOException((piped ? "standard input" : path) + ": " + Failures.describe(e), e);
        }
    }

    /** Reads the columns that a formula needs, and says which lines were skipped. */
    Table table(CsvFile file, Formula formula, Execution execution, Consumer<String> notes) {
        Table table = file.select(formula.columnsAmong(file.names())).readAll(execution);
        file.notes().forEach(notes);
        return table.withMissing(missing);
    }
}
