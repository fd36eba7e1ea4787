package org.quantsurv.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.UnclearColumnException;
import org.quantsurv.error.BadInputException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Tells the user what went wrong. Only a fault in this program shows a stack trace. */
final class Failures {
    static final String LOST_OUTPUT = "cannot write the result: the output is closed or the disk is full";

    private Failures() {}

    static BadInputException ofOption(String option, String requirement, @Nullable Object value) {
        return new BadInputException(option, value, option + " must be " + requirement + ", but was " + value);
    }

    static int ofUsage(ParameterException failure, PrintWriter err) {
        report(String.valueOf(failure.getMessage()), err);
        UnmatchedArgumentException.printSuggestions(failure, err);
        err.println("See " + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return ExitCode.USAGE;
    }

    static int ofRun(Exception failure, PrintWriter err) throws Exception {
        if (failure instanceof UncheckedIOException unchecked) {
            return ofRun(Objects.requireNonNull(unchecked.getCause()), err);
        }
        if (failure instanceof IllegalArgumentException || failure instanceof IOException) {
            return report(describe(failure), err);
        }
        throw failure;
    }

    static String describe(Exception failure) {
        if (failure instanceof UnclearColumnException unclear) {
            return unclear.messageNaming(
                    switch (unclear.setting()) {
                        case EVENT_VALUES -> "--event-value";
                        case CATEGORICAL -> "--categorical";
                    });
        }
        if (failure instanceof NoSuchFileException absent && absent.getReason() == null) {
            return absent.getFile() + ": no such file";
        }
        if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            return denied.getFile() + ": permission denied";
        }
        return String.valueOf(failure.getMessage());
    }

    static int report(String message, PrintWriter err) {
        err.println("Error: " + message.replaceAll("\\p{Cc}", " "));
        return ExitCode.SOFTWARE;
    }
}
