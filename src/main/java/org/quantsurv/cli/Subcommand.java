package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.quantsurv.work.Execution;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: its threads, standard output for the result, and standard error for all else. */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 1,
            description = "How many threads work. It changes no result. Default: every processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    abstract void run(PrintWriter out, Execution execution) throws IOException;

    // JDK 22 to 24 have a console without a terminal, and show progress there too.
    @SuppressWarnings("SystemConsoleNull")
    @Override
    public Integer call() throws IOException {
        Execution execution = Execution.withDefaults().withThreads(threads);
        if (System.console() != null) {
            execution =
                    execution.withProgress(new ProgressLine(spec.commandLine().getErr(), System::nanoTime));
        }
        run(spec.commandLine().getOut(), execution);
        return ExitCode.OK;
    }

    void tell(String message) {
        spec.commandLine().getErr().println(message);
    }

    void note(String note) {
        tell("Note: " + note);
    }
}
