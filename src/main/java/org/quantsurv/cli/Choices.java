package org.quantsurv.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Enum constants as they are typed: in lower case, with hyphens. */
final class Choices {
    private Choices() {}

    static <E extends Enum<?>> void register(CommandLine line, Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        line.registerConverter(type, typed -> {
            List<String> spellings = constants.stream().map(Choices::spelling).toList();
            int index = spellings.indexOf(typed.strip().toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw new TypeConversionException("'" + typed + "' is not one of " + String.join(", ", spellings));
            }
            return constants.get(index);
        });
    }

    static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
