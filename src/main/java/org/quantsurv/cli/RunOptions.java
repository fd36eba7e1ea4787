package org.quantsurv.cli;

import java.io.PrintWriter;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Option;

/** Where a command's work runs. */
final class RunOptions {
    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads work. It changes no result. Default: every processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @SuppressWarnings(
            "SystemConsoleNull") // JDK 22 to 24 have a console without a terminal, and show progress there too
    Execution execution(PrintWriter err) {
        Execution execution = Execution.withDefaults().withThreads(threads);
        return System.console() != null ? execution.withProgress(new ProgressLine(err, System::nanoTime)) : execution;
    }
}
