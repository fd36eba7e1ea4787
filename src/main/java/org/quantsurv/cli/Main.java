package org.quantsurv.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.csv.CsvFormat.DecimalMark;
import org.quantsurv.curve.Provenance;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.TimeScale;
import org.quantsurv.ipcw.Member;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The command line. It exits with 0 on success, 1 for bad input and 2 for bad usage. */
@Command(
        name = "quantsurv",
        description = "Survival curves from censored data, by kernel and linear quantile regression.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExamples:",
            "  java -jar quantsurv-cli.jar fit data.csv --time days --event died \\",
            "      --model model.json --report report.html",
            "  java -jar quantsurv-cli.jar predict model.json new.csv --times 90,365",
            "  java -jar quantsurv-cli.jar fit --help"
        })
public final class Main {
    private static final List<Map.Entry<String, Class<?>>> COMMANDS = List.of(
            Map.entry("fit", FitCommand.class),
            Map.entry("predict", PredictCommand.class),
            Map.entry("evaluate", EvaluateCommand.class),
            Map.entry("surface", SurfaceCommand.class));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 2,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    private Main() {}

    /** Runs a command and exits. */
    public static void main(String[] args) {
        // Picocli otherwise spends part of each start looking for types that no option here has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        // Unlike System.out, these are UTF-8 in every locale and report a full disk or a closed pipe.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(run(out, err, args));
    }

    /** Runs a command and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = commandLine(args.length == 0 ? "" : args[0])
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setTrimQuotes(true)
                .setParameterExceptionHandler((failure, arguments) -> Failures.ofUsage(failure, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> Failures.ofRun(failure, err));
        try {
            if (args.length == 0) {
                line.usage(err);
                return ExitCode.USAGE;
            }
            int status = line.execute(args);
            return status == ExitCode.OK && out.checkError() ? Failures.report(Failures.LOST_OUTPUT, err) : status;
        } catch (OutOfMemoryError e) {
            return Failures.report("the Java heap is too small for this job; raise it, as in java -Xmx8g", err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Reading a command's options is much of the start-up time, so only the one that is named is read. */
    private static CommandLine commandLine(String first) {
        CommandLine line = new CommandLine(new Main());
        line.getCommandSpec().version("quantsurv " + Provenance.currentVersion());
        List<Map.Entry<String, Class<?>>> named =
                COMMANDS.stream().filter(entry -> entry.getKey().equals(first)).toList();
        (named.isEmpty() ? COMMANDS : named).forEach(entry -> line.addSubcommand(entry.getKey(), entry.getValue()));
        line.registerConverter(Double.class, Numerals::parse).registerConverter(double.class, Numerals::parse);
        List.of(Method.class, Member.class, Scaling.class, TimeScale.class, DecimalMark.class)
                .forEach(type -> Choices.register(line, type));
        return line;
    }
}
