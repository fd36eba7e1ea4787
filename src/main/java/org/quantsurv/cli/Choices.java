package org.quantsurv.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Enum constants as they are typed: in lower case, with hyphens. */
final class Choices {
    private Choices() {}

    static <E extends Enum<E>> void register(CommandLine line, Class<E> type) {
        line.registerConverter(
                type,
                typed -> Arrays.stream(type.getEnumConstants())
                        .filter(constant -> spelling(constant).equalsIgnoreCase(typed.strip()))
                        .findFirst()
                        .orElseThrow(() -> new TypeConversionException("'" + typed + "' is not one of "
                                + Arrays.stream(type.getEnumConstants())
                                        .map(Choices::spelling)
                                        .collect(Collectors.joining(", ")))));
    }

    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
